import { type Change, idOf } from "../engine/changes";
import { CURRENCIES } from "../inventory/data";
import { isOneOf } from "../vocabulary";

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
export function netOf(changes: readonly Change[]): Change[] {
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
