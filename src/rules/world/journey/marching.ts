import type { Creature } from "../../creature";
import type { Play, Stage } from "../../engine/play";
import type { Edge } from "../../engine/record";
import type { Part, Phrase } from "../../text";
import { isAfoot, type Ride } from "../party/mounts";
import type { JourneyData, Pace, Segment } from "./data";
import type { Task } from "./tasks";

/** The party on one stretch of its way. */
export interface March {
  stage: Stage;
  party: Creature;
  members: Creature[];
  state: JourneyData;
  segment: Segment;
  ride: Ride;
  pace: Pace;
  dark: boolean;
}

/** Where a leg takes the party. Off its true course it goes at half speed. */
export interface Course {
  heading: "true" | "roundabout" | "wrong";
  lost?: boolean;
  veer?: number;
}

/** The minutes of the day's march before a leg and after it. */
export interface Span {
  from: number;
  to: number;
}

/** The rules of the march. The book gives them whole, and each companion rule replaces or adds to some. */
export interface Marching {
  paces: readonly Pace[];
  /** The miles in a hex, where distances are also given in those. */
  hex?: number;
  /** Miles an hour, in three stages. `before` is what the earlier ones came to. */
  paceSpeed(march: March): Part[];
  landSpeed(march: March, before: number): Part[];
  weatherSpeed(march: March, before: number): Part[];
  terrainDc(march: March): Part[];
  weatherDc(march: March): Part[];
  /** False where the way cannot be missed. */
  needsGuide(march: March): boolean;
  /** Advantage and disadvantage. Undefined where the pace forbids it. */
  paceEdges(task: Task, pace: Pace): Edge[] | undefined;
  weatherEdges(task: Task, march: March): Edge[];
  /** After a failed check to find the way. */
  stray(play: Play, march: March, total: number, margin: number): Course;
  /** The fastest paces that the party can keep, and why. */
  limits(march: March): { pace: Pace; why: Phrase }[];
  forbids(march: March): Phrase | undefined;
  /** What a forced march asks of those on foot, and what the pace adds. */
  forced(pace: Pace): { kind: "save" | "check"; parts: Part[] };
  /** Whatever else the hours cost one member. */
  wear(play: Play, march: March, member: Creature, span: Span): void;
  /** Whether something crosses the party's path. */
  meets(play: Play, march: March, span: Span): boolean;
  /** False where the night gives no rest. */
  shelters(play: Play, march: March): boolean;
}

export type MarchingRule = (base: Marching) => Partial<Marching>;

/** The count of each period of so many minutes that ends within a span: 3 for the day's third. */
export function periodsEnded({ from, to }: Span, minutes: number): number[] {
  const first = Math.floor(from / minutes) + 1;
  return Array.from({ length: Math.floor(to / minutes) - first + 1 }, (_, index) => first + index);
}

export const isOffRoad = ({ segment }: March): boolean => segment.path === "wild";

export const walkersOf = ({ members, ride }: March): Creature[] => members.filter((member) => isAfoot(ride, member));
