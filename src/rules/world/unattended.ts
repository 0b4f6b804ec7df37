import { seededOracle } from "../dice/seeded";
import { type Oracle, Play, type Procedure, Transcript } from "../engine/play";
import type { Report } from "../engine/record";
import { Refusal, t } from "../text";
import { netOf } from "./net-changes";

const SEEDS = 1_000_000;

/** Plays something, and then all that it calls for. Returns what it reported. */
export function playOut(play: Play, happen: (play: Play) => void): Report | undefined {
  const own = new Play(play.stage, play.oracle, play.log);
  if (play.log) play.log.result = undefined;
  happen(own);
  const result = play.log?.result;
  const results: Report[] = [];
  for (const { procedure, input } of own.sequels.toSorted((a, b) => gathers(a.procedure) - gathers(b.procedure))) {
    try {
      const reported = playOut(play, (next) => procedure.run(next, procedure.gathers ? { ...input, results } : input));
      if (reported !== undefined) results.push(reported);
    } catch (error) {
      // As on a card, a refusal of a later step ends only that step.
      if (!(error instanceof Refusal)) throw error;
      play.log?.say(null, t("card.skipped", { reason: error.reason }), "warning");
    }
  }
  return result;
}

const gathers = (procedure: Procedure): number => Number(procedure.gathers ?? false);

/**
 * Plays a stretch of time with no buttons, inside one step. One real roll seeds all its dice, and each choice takes its
 * fallback. Its changes join the step's. Its lines do not: they are returned, for the caller to make a summary of.
 */
export function unattended(play: Play, happen: (play: Play) => void, key = "seed"): Transcript["notes"] {
  const seed = play.rollTotal({ key, actor: null, label: t("world.seed"), count: 1, faces: SEEDS });
  const oracle: Oracle = seededOracle(seed);
  const log = new Transcript(play.log?.secret ?? false);
  try {
    playOut(new Play(play.stage, oracle, log), happen);
  } catch (error) {
    // The step rolls back what it has recorded.
    play.log?.changes.push(...log.changes);
    throw error;
  }
  play.log?.changes.push(...netOf(log.changes));
  play.log?.events.push(...log.events);
  for (const id of log.uses) play.log?.uses.add(id);
  return log.notes;
}
