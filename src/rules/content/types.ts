import type { Worded } from "../text";
import type { BodyRegion, DamageType } from "../vocabulary";

/** Both ends included. */
export type Range = readonly [low: number, high: number];

/** Its text says what it does and how it ends, complete without reading another row. */
export interface InjuryRow extends Worded {
  /** "<damage type>-<family>". */
  key: string;
  /** The last row ends at 20 and also takes every higher total. */
  range: Range;
  region: BodyRegion;
}

export type InjuryTables = Record<DamageType, readonly InjuryRow[]>;

export interface InjuryRoll {
  grade: "minor" | "medium" | "major" | "extreme";
  /** "proficientSave" is a Constitution save that adds proficiency, once, whether or not the creature has it. */
  adds: "proficientSave" | "save" | "check" | "nothing";
  faces: 12 | 20;
  edge: -1 | 0 | 1;
}

export interface SeverityRow {
  range: Range;
  outcome: InjuryRoll | "escalate" | "doom";
}

export interface SeverityTable {
  count: number;
  faces: number;
  rows: readonly SeverityRow[];
}

export type FortuneTableKey = "weaponCritical" | "weaponFumble" | "spellCritical" | "spellFumble";

/** A row of a critical or fumble table, rolled on a d100. */
export interface FortuneRow extends Worded {
  /** Unique within its table. */
  key: string;
  range: Range;
}

/** A row's range, in a table that starts at 1 and gives the top of each. */
export const rangeAt = (highs: readonly number[], index: number): Range => [
  (highs[index - 1] ?? 0) + 1,
  highs[index] ?? 0,
];

/** A total past either end of the table reads as the row at that end. */
export function rowCovering<Row extends { range: Range }>(rows: readonly Row[], total: number): Row {
  const row = rows.find(({ range }) => total <= range[1]) ?? rows.at(-1);
  if (!row) throw new Error("A table needs at least one row");
  return row;
}
