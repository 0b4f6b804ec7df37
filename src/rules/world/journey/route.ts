import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { type ItemOf, itemsOfType } from "../../items";
import { totalOf } from "../../numbers";
import { type Text, t } from "../../text";
import { rowFor } from "../table";
import { DIRECTIONS, type JourneyData, type LogEntry, type Segment } from "./data";

export type Journey = ItemOf<"journey">;

export const LOG_ENTRIES = 40;

export const journeyOf = (party: Creature): Journey | undefined => itemsOfType(party, "journey").at(-1);

/** At the end of the route, its last segment. */
export const segmentOf = ({ segments, passed }: JourneyData): Segment | undefined =>
  segments[passed] ?? segments.at(-1);

export const hasArrived = ({ segments, passed }: JourneyData): boolean => passed > 0 && passed >= segments.length;

export const tenths = (miles: number): number => Math.round(miles * 10) / 10;

export const milesOf = (segments: readonly Segment[]): number => totalOf(segments, ({ miles }) => miles);

export function milesDone({ segments, passed, along }: JourneyData): number {
  return tenths(milesOf(segments.slice(0, passed)) + Math.min(along, segments[passed]?.miles ?? 0));
}

export const milesLeft = (state: JourneyData): number =>
  tenths(milesOf(state.segments) - milesDone(state) + state.astray);

export const placeName = ({ name, terrain }: Segment): Text => name || t(`terrain.${terrain}`);

const MAPS = [
  { from: 0, grade: undefined },
  { from: 0.25, grade: "crude" },
  { from: 0.5, grade: "simple" },
  { from: 0.75, grade: "detailed" },
] as const;

export const mapGrade = ({ mapped, legs }: Pick<JourneyData, "mapped" | "legs">) =>
  rowFor(MAPS, mapped / Math.max(1, legs)).grade;

/** The same route the other way, with no plans, and by the party's own map where that is the better guide. */
export function wayBack(state: JourneyData): Segment[] {
  const grade = mapGrade(state);
  return state.segments
    .map((segment, index) => {
      const given = segment.directions === "tracks" ? "obscure" : segment.directions;
      const directions = grade && DIRECTIONS.indexOf(grade) < DIRECTIONS.indexOf(given) ? grade : given;
      const settlement = state.segments[index - 1]?.settlement ?? "";
      return { ...segment, directions, settlement, quarry: 0, stop: "", stopAt: 0 };
    })
    .reverse();
}

export type Remark = Pick<LogEntry, "say"> & Partial<LogEntry>;

/** Changes the journey's state, and adds to its log. */
export function record(play: Play, party: Creature, fields: Partial<JourneyData>, remarks: Remark[] = []): void {
  const journey = journeyOf(party);
  if (!journey) return;
  const { day, log } = journey.system;
  const added = remarks.map((remark) => ({ day, miles: 0, place: "", ...remark }));
  play.patchItem(party, journey._id, { ...fields, log: [...log, ...added].slice(-LOG_ENTRIES) }, "travelled");
}
