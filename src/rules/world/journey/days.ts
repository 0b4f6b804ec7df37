import { type Creature, condition, has, isDead } from "../../creature";
import { defineAction } from "../../engine/action";
import type { Play, Stage } from "../../engine/play";
import type { Note } from "../../engine/record";
import { t } from "../../text";
import { livingMembers } from "../company";
import { daysOfSupplies } from "../party/supplies";
import { settlementOf } from "../settlement";
import { playOut, unattended } from "../unattended";
import type { Segment } from "./data";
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

function isWorse(before: ReturnType<typeof healthOf>): boolean {
  const { member, exhaustion, disease } = healthOf(before.member);
  return isInDanger(member) || exhaustion > before.exhaustion || (disease !== undefined && disease !== before.disease);
}

/** Plays on until the next morning, or until something needs a decision. */
function playDay(play: Play, id: string): void {
  const { stage } = play;
  const { party } = journeyNow(stage, id);
  const health = livingMembers(stage, party).map(healthOf);
  const clock = () => play.log?.changes.findLast((change) => change.op === "clock")?.after ?? stage.now;
  for (let goesOn = true; goesOn; )
    play.at(clock(), () => {
      const { stint, turn, segment } = journeyNow(stage, id);
      goesOn = stint === "leg" || stint === "camp";
      if (stint !== "done") playOut(play, (own) => STINTS[stint].run(own, turn));
      const state = journeyOf(party)?.system;
      if (state?.halt !== "none" || hasArrived(state)) goesOn = false;
      else if (goesOn ? health.some(({ member }) => isInDanger(member)) : health.some(isWorse)) {
        record(play, party, { halt: "health" });
        goesOn = false;
      } else if (!goesOn)
        play.at(clock(), () => isRunningOut(stage, party, segment) && record(play, party, { halt: "stores" }));
    });
}

const NEWS = /^(journey\.(leg|log)\.|forage\.(rations|gallons)|perils\.used)/;

/** The news and the troubles stay as lines. Every roll is left in the arithmetic. */
function inBrief(note: Note): Note[] {
  const { about, text, tone, sum, hidden } = note;
  if (sum) return [{ about, sum, ...(hidden && { hidden }) }];
  const isTrouble = tone === "bad" || tone === "grave" || tone === "warning";
  return !note.whileWaiting && (isTrouble || (typeof text === "object" && NEWS.test(text.key))) ? [note] : [];
}

export const travelDay = defineAction({
  kind: "travelDay",
  askedBy: "gm",
  icon: "journey",
  schema: turnSchema,
  title: ({ day }) => t("journey.title.day", { day }),
  run(play, turn) {
    const { party } = requireTurn(play, turn, ["leg", "camp", "night"]);
    play.log?.notes.push(...unattended(play, (alone) => playDay(alone, party.id)).flatMap(inBrief));
    const halt = journeyOf(party)?.system.halt;
    if (halt === "health" || halt === "stores") play.log?.say(null, t(`journey.halt.${halt}`), "warning");
  },
});
