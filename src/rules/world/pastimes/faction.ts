import type { ItemBasics } from "../../item-basics";

export const MAX_RANK = 20;

/** A character's standing with one society. */
export interface FactionData extends ItemBasics {
  rank: number;
  /** Toward the next rank. */
  renown: number;
  /** What the society asks before its next rank can be worked for, and whether that is done. */
  requirement: string;
  requirementMet: boolean;
}

export const renownNeeded = ({ rank }: FactionData): number => rank + 1;
