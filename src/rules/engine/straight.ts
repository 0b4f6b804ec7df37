import type { Creature } from "../creature";
import type { Ruleset } from "../ruleset";
import { Refusal, t } from "../text";
import { type Oracle, Play, type Procedure, type Sequel, type Stage, type Transcript } from "./play";
import type { Report } from "./record";

const gatherersLast = (a: Sequel, b: Sequel): number =>
  Number(a.procedure.gathers ?? false) - Number(b.procedure.gathers ?? false);

/** Plays something, and then all that it calls for, with no pause. Returns what it reported. */
export function playOut(
  { stage, oracle, log }: { stage: Stage; oracle: Oracle; log?: Transcript },
  happen: (play: Play) => void,
): Report | undefined {
  const play = new Play(stage, oracle, log);
  if (log) log.result = undefined;
  happen(play);
  const result = log?.result;
  const results: Report[] = [];
  for (const { procedure, input } of play.sequels.sort(gatherersLast)) {
    try {
      const reported = playOut(play, (next) => procedure.run(next, procedure.gathers ? { ...input, results } : input));
      if (reported !== undefined) results.push(reported);
    } catch (error) {
      // As on a card, a refusal of a later step ends only that step.
      if (!(error instanceof Refusal)) throw error;
      log?.say(null, t("card.skipped", { reason: error.reason }), "warning");
    }
  }
  return result;
}

/** Plays a procedure out and keeps no record, as a simulation does. */
export function runStraight<Input extends object>(
  stage: Stage,
  oracle: Oracle,
  procedure: Procedure<Input>,
  input: Input,
): void {
  playOut({ stage, oracle }, (play) => procedure.run(play, input));
}

/** A stage that holds these creatures and nothing of the table. */
export function stageFor(rules: Ruleset, now: number, creatures: readonly Creature[]): Stage {
  const byId = new Map(creatures.map((creature) => [creature.id, creature]));
  const ids = [...byId.keys()];
  let count = 0;
  return {
    rules,
    now,
    turn: "",
    party: { inspiration: 0 },
    fighters: () => ids,
    find: (id) => byId.get(id),
    newId: () => `${count++}`,
  };
}
