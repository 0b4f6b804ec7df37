import type { Creature } from "../creature";
import { zoneOf } from "./position";

/** From the least to the most. A mark keeps the index. */
export const SHELTERS = ["none", "half", "threeQuarters", "total"] as const;
export type Shelter = (typeof SHELTERS)[number];
export const LIGHTS = ["bright", "dim", "dark"] as const;

export interface Feature {
  id: string;
  name: string;
  cover: Shelter;
}

export interface Zone {
  id: string;
  name: string;
  light: (typeof LIGHTS)[number];
  difficult: boolean;
  features: Feature[];
}

export interface Board {
  zones: Zone[];
  /** The pairs of zones that are more than one Dash apart. */
  gaps: { between: [string, string]; dashes: number }[];
}

/** What lies within this many feet is Near. */
export const NEAR_FEET = 30;
const FAR_FEET = 35;
const FEET_A_VERY = 60;

export function findZone(board: Board | undefined, id: string | undefined): Zone | undefined {
  return board?.zones.find((zone) => zone.id === id);
}

export function zoneAround(board: Board | undefined, creature: Creature): Zone | undefined {
  return board && findZone(board, zoneOf(creature));
}

/** 0 is Near, 1 is Far, and each one more is another "Very". */
export function dashesBetween({ gaps }: Board, from: string, to: string): number {
  return from === to ? 0 : (gaps.find(({ between }) => between.includes(from) && between.includes(to))?.dashes ?? 1);
}

/** Far stands just past 30 feet, so that every range beyond that reaches it. */
export function feetAcross(dashes: number): number {
  return dashes === 0 ? 0 : FAR_FEET + (dashes - 1) * FEET_A_VERY;
}
