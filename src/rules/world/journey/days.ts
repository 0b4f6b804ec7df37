import { type Creature, condition, has, isDead } from "../../creature";
import { defineAction } from "../../engine/action";
import type { Play, Stage } from "../../engine/play";
import type { Note } from "../../engine/record";
import { playOut } from "../../engine/straight";
import { t } from "../../text";
import { livingMembers } from "../company";
import { daysOfSupplies } from "../party/supplies";
import { settlementOf } from "../settlement";
import { unattended } from "../unattended";
import type { Halt, Segment } from "./data";
import { marchingUnder, nextMarch } from "./going";
import { isParching } from "./land";
import { travelLeg } from "./leg";
import { campOnRoute, passNight } from "./night";
import { hasArrived, journeyOf, record } from "./route";
import { journeyNow, requireTurn, turnSchema } from "./turns";

export const STINTS = { leg: travelLeg, camp: campOnRoute, night: passNight };
const LOW_DAYS = 1;

export function isRunningOut(stage: Stage, party: Creature, segment: Segment): boolean {
  const { food, water } = daysOfSupplies(stage, party, { hot: isParching(segment) });
  return food <= LOW_DAYS || (water <= LOW_DAYS && !settlementOf(party));
}

const isInDanger = (member: Creature) => isDead(member) || has(member, "dying") || has(member, "doomed");

const healthOf = (member: Creature) => ({
  member,
  exhaustion: member.system.attributes.exhaustion,
  disease: condition(member, "diseased")?.source,
});

type Health = ReturnType<typeof healthOf>;

function isWorse(before: Health): boolean {
  const { member, exhaustion, disease } = healthOf(before.member);
  return isInDanger(member) || exhaustion > before.exhaustion || (disease !== undefined && disease !== before.disease);
}

/** Why the party cannot just go on. "blocked" is for what the journey's own state shows already. */
function haltAfter(stage: Stage, id: string, health: Health[], isMorning: boolean): Halt | "blocked" {
  const { party, state, segment, stint } = journeyNow(stage, id);
  if (state.halt !== "none" || hasArrived(state)) return "blocked";
  if (health.some(isMorning ? isWorse : ({ member }) => isInDanger(member))) return "health";
  if (isMorning) return isRunningOut(stage, party, segment) ? "stores" : "none";
  const why = stint === "leg" && marchingUnder(stage.rules).forbids(nextMarch(stage, party, state, segment));
  return why ? "blocked" : "none";
}

/** Plays on until the next morning, or until something needs a decision. */
function playDay(play: Play, party: Creature): void {
  const { stage } = play;
  const health = livingMembers(stage, party).map(healthOf);
  const clock = () => play.log?.changes.findLast((change) => change.op === "clock")?.after ?? stage.now;
  play.at(stage.now, () => {
    for (;;) {
      const { stint, turn } = journeyNow(stage, party.id);
      if (stint !== "done") playOut(play, (own) => STINTS[stint].run(own, turn));
      stage.now = clock();
      const halt = haltAfter(stage, party.id, health, stint === "night");
      if (halt === "health" || halt === "stores") record(play, party, { halt });
      if (halt !== "none" || stint === "night") return;
    }
  });
}

const NEWS = /^(journey\.leg\.|perils\.(used|drunk|countedAlready))/;
const ROUTINE = /^(journey\.course\.true|camp\.(sleptRough|watchAtLeast|is\.(comfortable|defendable|hidden|trapped)))$/;

/** What came of the day stays as lines. Every roll is left in the arithmetic. */
function inBrief(note: Note): Note[] {
  const { about, text, tone = "aside", sum, hidden } = note;
  if (sum) return [{ about, sum, ...(hidden && { hidden }) }];
  const key = typeof text === "object" ? text.key : "";
  return !note.whileWaiting && !ROUTINE.test(key) && (tone !== "aside" || NEWS.test(key)) ? [note] : [];
}

export const travelDay = defineAction({
  kind: "travelDay",
  askedBy: "gm",
  icon: "journey",
  schema: turnSchema,
  title: ({ day }) => t("journey.title.day", { day }),
  run(play, turn) {
    const { party } = requireTurn(play, turn, ["leg", "camp", "night"]);
    play.log?.notes.push(...unattended(play, (alone) => playDay(alone, party)).flatMap(inBrief));
    const halt = journeyOf(party)?.system.halt;
    if (halt === "health" || halt === "stores") play.log?.say(null, t(`journey.halt.${halt}`), "warning");
  },
});
