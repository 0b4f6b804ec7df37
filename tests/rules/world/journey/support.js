import { HOUR } from "../../../../src/rules/core/clock.ts";
import { mark } from "../../../../src/rules/core/conditions.ts";
import { blankBasics } from "../../../../src/rules/item-basics.ts";
import { blankSegment } from "../../../../src/rules/world/journey/data.ts";
import { nextMarch } from "../../../../src/rules/world/journey/going.ts";
import { journeyNow } from "../../../../src/rules/world/journey/turns.ts";
import { blankMountData } from "../../../../src/rules/world/party/data.ts";
import { PROVISIONS } from "../../../../src/rules/world/party/provisions.ts";
import { ada } from "../../support/creatures.js";
import { english } from "../../support/english.js";
import { camp } from "../../support/table.js";
import { party, playOn } from "../support.js";

const stock = (key, quantity) => ({
  _id: key,
  name: key,
  type: "equipment",
  system: { ...PROVISIONS[key].system, quantity },
});
export const stores = (days, mouths = 1) => [stock("rations", days * mouths), stock("water", 4 * days * mouths)];

const mount = (name, system) => ({ _id: name, name, type: "mount", system: { ...blankMountData(), ...system } });
export const horse = () => mount("Horse", { speed: 8, miles: 30, capacity: 480 });
export const wagon = () => mount("Wagon", { kind: "vehicle", speed: 4, miles: 12, capacity: 480, seats: 4 });

/** One who leaves as soon as the party's accounts are settled past this hour. */
export const hireling = (hour) => ({
  _id: "Porter",
  name: "Porter",
  type: "hireling",
  system: { ...blankBasics(), paidUntil: hour * HOUR, keptOn: false },
});

/** Poisons Ada until this hour. */
export const poisonUntil = (table, hour) =>
  playOn(table, (play) => mark(play, play.creature("Ada"), "poisoned", { endsAt: hour * HOUR }));

/** The tone of the line that reads so, or "plain". It throws where the card has no such line. */
export function toneOf(card, line) {
  const note = card.notes.find(({ text }) => text && english(text) === line);
  if (!note) throw new Error(`No "${line}" in:\n${card.text}`);
  return note.tone ?? "plain";
}

/**
 * A party at sunrise, on a route of these segments. Ada adds nothing to any check but Constitution's.
 * `more` takes `members`, `gear`, `hour`, the table's `rules` and `seed`, and anything of the journey's own.
 */
export function road(segments, { members = [ada()], gear = [], hour = 6, rules, seed, ...state } = {}) {
  const route = [segments].flat().map((given, index) => ({ ...blankSegment(), miles: 100, id: `s${index}`, ...given }));
  const system = { ...blankJourneyData(), segments: route, ...state };
  const names = members.map(({ id }) => id);
  const band = party(names, { gear: [...gear, { _id: "journey", name: "Journey", type: "journey", system }] });
  const [table, company, ...seats] = camp(band, ...members, { rules, seed, automatic: seed !== undefined });
  table.now = hour * HOUR;
  const now = () => journeyNow(table.stage, "Party");
  const play = (kind) => (options) => table.do(kind, now().turn, options);
  return {
    table,
    company,
    seats,
    hero: seats[0],
    now,
    state: () => company.item("Journey").system,
    march: () => nextMarch(table.stage, now().party, now().state, now().segment),
    /** `leg({ Ada: "navigate" }, d20(12))` */
    async leg(picks, ...dice) {
      for (const [actor, pick] of Object.entries(picks))
        await table.do("pickTravelActivity", { actor, party: "Party", pick });
      return play("travelLeg")({ choices: Object.values(picks), dice });
    },
    open: play("travelLeg"),
    camp: play("journeyCamp"),
    night: play("journeyNight"),
    day: play("travelDay"),
  };
}

export function blankJourneyData() {
  return {
    ...blankBasics(),
    segments: [],
    pace: "normal",
    hours: 8,
    mends: true,
    turn: 0,
    passed: 0,
    along: 0,
    astray: 0,
    veer: 0,
    day: 1,
    setOut: null,
    marched: 0,
    toiled: [],
    camped: false,
    legs: 0,
    mapped: 0,
    halt: "none",
    reached: "",
    log: [],
  };
}
