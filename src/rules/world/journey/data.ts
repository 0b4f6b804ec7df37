import type { ItemBasics } from "../../item-basics";
import { blankLand, type Land } from "./land";

export const PATHS = ["wild", "trail", "road"] as const;
export const DIRECTIONS = ["detailed", "simple", "crude", "obscure", "tracks"] as const;
export const PACES = ["fast", "normal", "slow", "exploring"] as const;
export type Pace = (typeof PACES)[number];

/** Why the party last stopped for a decision. */
export const HALTS = ["none", "lost", "stop", "encounter", "settlement", "wheel", "stores", "health"] as const;
export type Halt = (typeof HALTS)[number];

export const MAX_SEGMENTS = 50;
export const MAX_MILES = 5000;
export const MAX_HOURS = 16;
export const SAFE_HOURS = 8;
/** So many can share a Focused activity, on the march or in camp. */
export const MOST_FOCUSED = 2;

export interface Segment extends Land {
  id: string;
  name: string;
  miles: number;
  path: (typeof PATHS)[number];
  directions: (typeof DIRECTIONS)[number];
  /** With tracks to follow, the Sneak result of those who left them. */
  quarry: number;
  /** The id of the party's settlement that lies at its end. */
  settlement: string;
  /** What the GM has planned, and so many miles in. At 0 that is its end. */
  stop: string;
  stopAt: number;
}

/** `say` is a key under "journey.log". */
export interface LogEntry {
  day: number;
  say: string;
  miles: number;
  place: string;
}

/** A route, and how far along it the party is. */
export interface JourneyData extends ItemBasics {
  segments: Segment[];
  pace: Pace;
  hours: number;
  /** Nights spend Hit Dice on wounds and hit points. */
  mends: boolean;
  /** Counts the cards begun, so that one asked for twice is played once. */
  turn: number;
  /** The segments behind it, the miles into the next, and the miles that it must make up before it gains any. */
  passed: number;
  along: number;
  astray: number;
  /** The d12 that a lost party steers by, or 0. */
  veer: number;
  day: number;
  /** Today's: the world time of its first leg, the minutes marched, and a member's id for each Exhausting activity. */
  setOut: number | null;
  marched: number;
  toiled: string[];
  camped: boolean;
  /** The legs travelled, and those that were drawn well. */
  legs: number;
  mapped: number;
  halt: Halt;
  /** The planned stop that it has come to, for the GM's eyes. */
  reached: string;
  log: LogEntry[];
}

export function blankSegment(): Omit<Segment, "id"> {
  return {
    ...blankLand(),
    name: "",
    miles: 24,
    path: "wild",
    directions: "simple",
    quarry: 0,
    settlement: "",
    stop: "",
    stopAt: 0,
  };
}
