import type { Creature } from "../../creature";
import { rowFor } from "../table";

export const DANGERS = ["setback", "dangerous", "deadly"] as const;
export type Danger = (typeof DANGERS)[number];

/** The range of its DCs, and the checks that it takes to dig out. */
export const DANGER_TERMS: Record<Danger, { dc: number; highestDc: number; depth: number }> = {
  setback: { dc: 10, highestDc: 11, depth: 2 },
  dangerous: { dc: 12, highestDc: 15, depth: 3 },
  deadly: { dc: 16, highestDc: 20, depth: 4 },
};

/** So many d10, from this level. */
export const TIERS = [
  { from: 1, setback: 1, dangerous: 2, deadly: 4 },
  { from: 5, setback: 2, dangerous: 4, deadly: 10 },
  { from: 11, setback: 4, dangerous: 10, deadly: 18 },
  { from: 17, setback: 10, dangerous: 18, deadly: 24 },
] as const;

/** With no tier given, a character goes by its level and any other creature by its challenge rating. */
export function diceFor({ kind, system: { details } }: Creature, danger: Danger, tier = 0): number {
  return (TIERS[tier - 1] ?? rowFor(TIERS, kind === "character" ? details.level : details.cr))[danger];
}

/** By a d20: the die that says how many are struck. */
export const LIGHTNING = [
  { from: 1, faces: 0 },
  { from: 11, faces: 4 },
  { from: 15, faces: 6 },
  { from: 18, faces: 8 },
  { from: 20, faces: 10 },
] as const;
