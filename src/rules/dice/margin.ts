import type { Text } from "../text";

interface Rolled {
  total: number;
  /** Why it fails whatever the dice show. */
  fails?: Text;
}

/** How far a check or save is above its DC. One that fails outright is short by at least 1. */
export const marginOver = ({ total, fails }: Rolled, dc: number): number =>
  fails ? Math.min(-1, total - dc) : total - dc;

export const succeeds = (roll: Rolled, dc: number): boolean => marginOver(roll, dc) >= 0;
