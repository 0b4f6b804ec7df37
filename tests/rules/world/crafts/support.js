import { expect } from "vitest";
import { catalog } from "../../../../packs/srd/index.ts";
import { presentAc } from "../../../../src/rules/core/armor-class.ts";
import { gatherModifiers } from "../../../../src/rules/dice/d20.ts";
import { deriveFigures } from "../../../../src/rules/figures.ts";
import { GEAR_TYPES } from "../../../../src/rules/items.ts";
import { craftOn } from "../../../../src/rules/world/crafts/data.ts";
import { craftNotes } from "../../../../src/rules/world/crafts/notes.ts";
import { asCoins } from "../../../../src/rules/world/money.ts";
import { readChoices, requireActivity } from "../../../../src/rules/world/undertake.ts";
import { camp } from "../../powers/support.js";
import { ada, creature, english } from "../../support/index.js";
import { thing } from "../market/support.js";
import { copperOf, party, settlement } from "../support.js";

export { DAY, GP, thing } from "../market/support.js";

/** An item's name is its UUID. */
const library = {
  item: async (name) => catalog.find([...GEAR_TYPES, "spell"], name),
  all: async (types) => types.flatMap((type) => catalog.all(type)),
};
const PURSE = 100_000;

/** A worn or wielded item that the crafts have worked on. */
export function crafted(name, craft, system = {}) {
  const plain = thing(name);
  return thing(name, { equipped: true, ...system, craft: { ...craftOn(plain), ...craft } });
}

export const laboratory = (grade) => thing("Crowbar", { key: `${grade}-laboratory` });

/** Ada, or `who`, with 100,000 gp and the three trades, in a party with Bo. A bare number among the dice is a d20. */
export function workshop(rule, { who, place = {}, others = [], tools, ...options } = {}) {
  const worker = who ?? ada({ skills: { arc: 1 }, ...options });
  worker.system.currency = asCoins(PURSE * 100);
  worker.system.traits.tools = tools ?? ["smith", "leatherworker", "woodcarver", "tinker"];
  const company = party([worker.id, "Bo"], { gear: place ? [settlement("Ford", place)] : [] });
  const off = { "critical-hits": false, "lifestyle-risks": false, "realistic-lifestyle": false };
  const rules = { ...off, ...Object.fromEntries([rule].flat().map((id) => [id, true])) };
  const [table, hero, bo, group, ...rest] = camp(worker, creature("Bo"), company, ...others, { rules, library });
  const die = (result) => (typeof result === "number" ? { faces: 20, result } : result);
  const act = (activity, choices, ...dice) =>
    table.do("undertake", { actor: hero, party: group, activity, choices }, { dice: dice.map(die) });
  return {
    table,
    hero,
    bo,
    group,
    rest,
    act,
    /** The lines that its dialog would show. */
    async preview(id, choices = {}) {
      const { stage } = table;
      const activity = requireActivity(stage, id);
      const entries = choices.pattern && [{ uuid: choices.pattern, item: await library.item(choices.pattern) }];
      const doing = { stage, actor: hero.data, party: group.data, choices, entries };
      return activity.preview(readChoices(activity, doing)).map(english).join(" ");
    },
    /** Works so many days, and lets them pass. */
    async work(daysAtATime, ...dice) {
      const cards = await act("workOnProject", { daysAtATime }, ...dice);
      await table.passTime(daysAtATime * 86_400);
      return cards;
    },
    spent: () => PURSE - copperOf(table, hero) / 100,
    project: () => hero.data.items.find(({ system }) => system.craft?.project)?.system.craft.project,
    notes: (name, seat = hero) => craftNotes(table.stage, seat.data, seat.item(name)).map(english),
    /** Plays something, takes it back, and finds nothing changed. */
    async undoes(play) {
      const before = table.snapshot();
      const cards = await play();
      expect(table.snapshot()).not.toEqual(before);
      await table.undo(cards);
      expect(table.snapshot()).toEqual(before);
    },
  };
}

export const modifiersOn = (table, { data }, context) =>
  gatherModifiers({ kind: "check", creature: data, ability: "str", ...context }, table.rules);

export const edgesOn = (...roll) => modifiersOn(...roll).edges.map(({ label }) => english(label));

export const armorClassOf = (wearer, rules) => presentAc(wearer, deriveFigures(wearer, rules).defense, rules).total;
