import type { Change } from "../engine/changes";

/** The marks and counters that only carry a fact from one step to the next. */
const BOOKKEEPING: ReadonlySet<string> = new Set([
  ...["racing", "chasing", "brawling", "boutCast", "boutTally"],
  ...["encamped", "dayEnded", "travelTask", "travelDone"],
  ...["restedShort", "restedLong", "judgedWoundPoints"],
]);

/** A card's lines tell what came of such a change, so its list of changes leaves it out. */
export function isBookkeeping(change: Change): boolean {
  if (change.op === "add") return BOOKKEEPING.has(change.counter);
  return "entry" in change && "key" in change.entry && BOOKKEEPING.has(change.entry.key);
}
