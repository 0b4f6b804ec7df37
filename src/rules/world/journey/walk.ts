import { MINUTE } from "../../core/clock";
import type { JourneyData, Segment } from "./data";
import { isDark, MINUTES_AN_HOUR } from "./hours";
import { tenths } from "./route";

const NEARLY = 1e-6;

type Position = Pick<JourneyData, "passed" | "along" | "astray">;

export interface Walked extends Position {
  minutes: number;
  miles: number;
  /** The segment whose planned stop it came to. */
  stopped?: Segment;
}

interface Walk {
  start: number;
  minutes: number;
  /** Away from its goal, so that each mile must be made up. */
  wrong: boolean;
  /** Miles an hour. */
  speed(segment: Segment, dark: boolean): number;
  /** Whether a settlement lies at its end. */
  isSettled(segment: Segment): boolean;
}

/** Goes minute by minute, until the time is up or it comes to a planned stop, a settlement or the route's end. */
export function walk({ segments, passed, along, astray }: JourneyData, way: Walk): Walked {
  let [minutes, miles] = [0, 0];
  const end = (stopped?: Segment): Walked => ({
    passed,
    along: tenths(along),
    astray: tenths(astray),
    minutes,
    miles: tenths(miles),
    stopped,
  });
  while (minutes < way.minutes) {
    const segment = segments[passed];
    if (!segment) break;
    const step = way.speed(segment, isDark(way.start + minutes * MINUTE, segment.season)) / MINUTES_AN_HOUR;
    const before = along;
    const madeUp = way.wrong ? 0 : Math.min(astray, step);
    minutes++;
    miles += step;
    astray += way.wrong ? step : -madeUp;
    if (way.wrong) continue;
    along += step - madeUp;

    const stopAt = Math.min(segment.stopAt || segment.miles, segment.miles);
    const stops = segment.stop !== "" && before < stopAt - NEARLY && along >= stopAt - NEARLY;
    const ends = along >= segment.miles - NEARLY && !(stops && stopAt < segment.miles);
    const halts = stops || (ends && (way.isSettled(segment) || passed + 1 === segments.length));
    const limit = stops ? stopAt : segment.miles;
    if (halts) miles -= Math.min(step, along - limit);
    if (halts) along = limit;
    if (ends) [passed, along] = [passed + 1, Math.min(step, Math.max(0, along - segment.miles))];
    if (halts) return end(stops ? segment : undefined);
  }
  // Rounding must not carry it onto a stop that it has not come to.
  along = Math.floor(along * 10 + NEARLY * 10) / 10;
  return end();
}
