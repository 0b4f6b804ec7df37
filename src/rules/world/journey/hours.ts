import { DAY, HOUR, MINUTE } from "../../core/clock";
import type { JourneyData } from "./data";
import { DAYLIGHT, type Season } from "./land";
import { hasArrived } from "./route";

export const MINUTES_AN_HOUR = HOUR / MINUTE;
/** Less than this is not worth a leg of its own. */
const SHORTEST_LEG = 15;

/** The world's clock starts at midnight. */
export const sinceMidnight = (time: number): number => ((time % DAY) + DAY) % DAY;

export function clockFace(time: number): string {
  const minutes = Math.floor(sinceMidnight(time) / MINUTE);
  return `${Math.floor(minutes / MINUTES_AN_HOUR)}:${String(minutes % MINUTES_AN_HOUR).padStart(2, "0")}`;
}

export function isDark(time: number, season: Season): boolean {
  const hour = sinceMidnight(time) / HOUR;
  return hour < DAYLIGHT[season].rise || hour >= DAYLIGHT[season].set;
}

export const nextSunrise = (time: number, season: Season): number =>
  time + DAY - sinceMidnight(time - DAYLIGHT[season].rise * HOUR);

export const FRESH_DAY: Pick<JourneyData, "setOut" | "marched" | "toiled" | "camped"> = {
  setOut: null,
  marched: 0,
  toiled: [],
  camped: false,
};

/** A day's march that the clock has left behind, as by a stay in town, is over. */
export function asOf(state: JourneyData, now: number): JourneyData {
  const isOver = state.setOut !== null && now - state.setOut >= DAY;
  return isOver ? { ...state, ...FRESH_DAY, day: state.day + 1 } : state;
}

/** Half of the day's hours, or what is left of them. */
export const legMinutes = ({ hours, marched }: JourneyData): number =>
  Math.min((hours * MINUTES_AN_HOUR) / 2, hours * MINUTES_AN_HOUR - marched);

/** A day's first leg waits for the light. */
export const legStart = ({ setOut }: JourneyData, now: number, season: Season): number =>
  setOut === null && isDark(now, season) ? nextSunrise(now, season) : now;

export type Stint = "leg" | "camp" | "night" | "done";

/** `camps` is false in a settlement, and where nobody plays out a camp. */
export function nextStint(state: JourneyData, camps: boolean): Stint {
  if (state.camped) return "night";
  if (hasArrived(state) && state.setOut === null) return "done";
  if (!hasArrived(state) && legMinutes(state) >= SHORTEST_LEG) return "leg";
  return camps ? "camp" : "night";
}
