import { seededOracle } from "../dice/seeded";
import { type Change, idOf } from "../engine/changes";
import { type Oracle, Play, type Procedure, Transcript } from "../engine/play";
import type { Report } from "../engine/record";
import { CURRENCIES } from "../inventory/data";
import { Refusal, t } from "../text";
import { isOneOf } from "../vocabulary";

const SEEDS = 1_000_000;

/** Counters that have no upper limit, so that a sum of changes to one is as safe to take back as each would be. */
const TALLIES = [...CURRENCIES, "socialDays", "xp", "training", "rested"] as const;

const isPatch = (change: Change) => change.op === "patch" || change.op === "patchItem";

/** Folds a change into an earlier one that it carries on or cancels. Returns false where there is none. */
function fold(kept: Map<string | number, Change>, change: Change): boolean {
  const name = nameOf(change);
  const earlier = name && kept.get(name);
  if (!earlier) return false;
  if ("by" in earlier && "by" in change) kept.set(name, { ...earlier, by: earlier.by + change.by });
  else if (earlier.op === "insert" && change.op === "remove") kept.delete(name);
  else if (earlier.op === "insert" && change.op === "patch")
    kept.set(name, { ...earlier, entry: { ...earlier.entry, ...change.after } });
  else if (isPatch(earlier) && isPatch(change)) {
    kept.set(name, {
      ...earlier,
      before: { ...change.before, ...earlier.before },
      after: { ...earlier.after, ...change.after },
    });
  } else return false;
  return true;
}

/** Names what a change is about, where only the outcome matters and not the way to it. */
function nameOf(change: Change): string | undefined {
  const { actor } = change;
  if (change.op === "add") return isOneOf(TALLIES, change.counter) ? `${actor} ${change.counter}` : undefined;
  if (change.op === "addToItem")
    return isOneOf(TALLIES, change.field) ? `${actor} ${change.item} +${change.field}` : undefined;
  if (change.op === "patchItem") return `${actor} ${change.item} ${Object.keys(change.after)}`;
  if (!("list" in change) || change.list !== "conditions") return undefined;
  return `${actor} ${change.op === "patch" ? change.id : idOf(change.entry)}`;
}

/** A year's comings and goings would else fill a card with thousands of changes. */
function netOf(changes: readonly Change[]): Change[] {
  const kept = new Map<string | number, Change>();
  for (const [index, change] of changes.flatMap(fieldByField).entries()) {
    const name = nameOf(change);
    if (!fold(kept, change)) kept.set(name && !kept.has(name) ? name : index, change);
  }
  return [...kept.values()].filter((change) => change.op !== "add" || change.by !== 0);
}

function fieldByField(change: Change): Change[] {
  if (change.op !== "patchItem") return [change];
  const before = change.before as Record<string, unknown>;
  return Object.entries(change.after).map(([field, value]) => ({
    ...change,
    before: { [field]: before[field] },
    after: { [field]: value },
  }));
}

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
