import { MINUTE } from "../../core/clock";
import { clamp } from "../../numbers";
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
    minutes++;
    miles += step;
    if (way.wrong) {
      astray += step;
      continue;
    }
    const madeUp = Math.min(astray, step);
    astray -= madeUp;
    along += step - madeUp;

    const stopAt = Math.min(segment.stopAt || segment.miles, segment.miles);
    const stops = segment.stop !== "" && before < stopAt - NEARLY && along >= stopAt - NEARLY;
    const ends = along >= segment.miles - NEARLY && !(stops && stopAt < segment.miles);
    const halts = stops || (ends && (way.isSettled(segment) || passed + 1 === segments.length));
    if (halts) {
      const limit = stops ? stopAt : segment.miles;
      miles -= Math.min(step, along - limit);
      along = limit;
    }
    if (ends) [passed, along] = [passed + 1, clamp(along - segment.miles, 0, step)];
    if (halts) return end(stops ? segment : undefined);
  }
  // Rounding must not carry it onto a stop that it has not come to.
  const short = Math.floor((along + NEARLY) * 10) / 10;
  [miles, along] = [miles - (along - short), short];
  return end();
}
