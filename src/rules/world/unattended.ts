import { seededOracle } from "../dice/seeded";
import { type Play, Transcript } from "../engine/play";
import { playOut } from "../engine/straight";
import { t } from "../text";
import { netOf } from "./net-changes";

const SEEDS = 1_000_000;

/**
 * Plays a stretch of time with no buttons, inside one step. One real roll seeds all its dice, and each choice takes its
 * fallback. Its changes join the step's. Its lines do not: they are returned, for the caller to make a summary of.
 */
export function unattended(play: Play, happen: (play: Play) => void, key = "seed"): Transcript["notes"] {
  const seed = play.rollTotal({ key, actor: null, label: t("world.seed"), count: 1, faces: SEEDS });
  const log = new Transcript(play.log?.secret ?? false);
  try {
    playOut({ stage: play.stage, oracle: seededOracle(seed), log }, happen);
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
