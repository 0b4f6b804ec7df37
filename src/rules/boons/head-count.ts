import type { Creature } from "../creature";
import { activeBoons } from "./circumstances";
import { boonsOf, partOf } from "./held";

const marked = ({ system }: Creature, mark: string) => system.conditions.filter(({ key }) => key === mark).length;

/** Undefined for one whose heads are not counted. */
export function headsOf(creature: Creature): number | undefined {
  const [boon] = boonsOf(creature, "heads");
  if (!boon) return undefined;
  return Math.max(0, partOf(creature, boon).value + marked(creature, "headGrown") - marked(creature, "headLost"));
}

export function hasReactionLeft(creature: Creature, opportunity = false): boolean {
  const spent = marked(creature, "reactionSpent");
  if (spent === 0) return true;
  const isOneEach = activeBoons(creature, "headReactions", opportunity ? ["opportunity"] : []).length > 0;
  return isOneEach && spent < (headsOf(creature) ?? 1);
}
