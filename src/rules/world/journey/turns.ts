import * as v from "valibot";
import { type Creature, has } from "../../creature";
import { MAX_AMOUNT, reference, wholeNumber } from "../../engine/action";
import type { Play, Stage } from "../../engine/play";
import { requireRule } from "../../require-rule";
import { type Phrase, Refusal, t } from "../../text";
import { makingCamp } from "../camp/rules";
import { livingMembers, requireParty } from "../company";
import { settlementOf } from "../settlement";
import { asOf, nextStint, type Stint } from "./hours";
import { journeyOf, record, segmentOf } from "./route";
import { realisticTravel } from "./rules";

/** What the GM saw on pressing the button. */
export const turnSchema = v.object({
  party: reference,
  journey: reference,
  day: wholeNumber(1, MAX_AMOUNT),
  turn: wholeNumber(0, MAX_AMOUNT),
});
export type Turn = v.InferOutput<typeof turnSchema>;

/** The party's journey as it stands at this moment. */
export function journeyNow(stage: Stage, id: string) {
  requireRule(stage.rules, realisticTravel);
  const party = requireParty(stage, id);
  const journey = journeyOf(party);
  const segment = journey && segmentOf(journey.system);
  if (!journey || !segment) throw new Refusal("noRoute");
  const state = asOf(journey.system, stage.now);
  const camps = stage.rules.active.has(makingCamp.id) && !settlementOf(party);
  const turn: Turn = { party: id, journey: journey._id, day: state.day, turn: state.turn };
  return { party, state, segment, camps, turn, stint: nextStint(state, camps) };
}

export function holdsUpTravel(stage: Stage, party: Creature): Phrase | undefined {
  const members = livingMembers(stage, party);
  const fighter = members.find(({ inCombat }) => inCombat);
  const dying = members.find((member) => has(member, "dying"));
  if (fighter) return t("journey.isFighting", { name: fighter.name });
  if (dying) return t("journey.isDying", { name: dying.name });
  return members.length === 0 ? t("journey.nobody") : undefined;
}

/** Refuses a button that has been pressed already, and one that is not for this part of the day. */
export function requireTurn({ stage }: Play, seen: Turn, stints: readonly Stint[]) {
  const now = journeyNow(stage, seen.party);
  const { journey, day, turn } = now.turn;
  if (journey !== seen.journey || day !== seen.day || turn !== seen.turn) throw new Refusal("journeyMovedOn");
  const why = stints.includes(now.stint) ? holdsUpTravel(stage, now.party) : t(`journey.due.${now.stint}`);
  if (why) throw new Refusal("cannotTravel", { why });
  return now;
}

export function beginTurn(play: Play, seen: Turn, stints: readonly Stint[]) {
  const now = requireTurn(play, seen, stints);
  const { day, setOut, marched, toiled, camped, turn } = now.state;
  record(play, now.party, { day, setOut, marched, toiled, camped, turn: turn + 1, halt: "none", reached: "" });
  return now;
}

/** A card that was left open gives way to any that was begun after it. */
export function requireCurrent(play: Play, { party: id, journey, turn }: Turn): Creature {
  const party = requireParty(play.stage, id);
  const held = journeyOf(party);
  if (!play.recall("current", held?._id === journey && held.system.turn === turn + 1))
    throw new Refusal("journeyMovedOn");
  return party;
}
