import { type Creature, entriesOf } from "../creature";
import { activeBoons } from "./circumstances";
import { boonsOf, partOf } from "./held";

/** Undefined for one whose heads are not counted. */
export function headsOf(creature: Creature): number | undefined {
  const [boon] = boonsOf(creature, "heads");
  if (!boon) return undefined;
  return Math.max(
    0,
    partOf(creature, boon).value + entriesOf(creature, "headGrown").length - entriesOf(creature, "headLost").length,
  );
}

export function hasReactionLeft(creature: Creature, opportunity = false): boolean {
  const spent = entriesOf(creature, "reactionSpent").length;
  if (spent === 0) return true;
  const isOneEach = activeBoons(creature, "headReactions", opportunity ? ["opportunity"] : []).length > 0;
  return isOneEach && spent < (headsOf(creature) ?? 1);
}
