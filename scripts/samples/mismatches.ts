import { dequal } from "dequal";

/** An expected value that is null or absent is not compared. */
export function mismatches(found: Record<string, unknown>, expected: Record<string, unknown>): string[] {
  return Object.entries(found)
    .filter(([key, value]) => !dequal(value, expected[key] ?? value))
    .map(([key, value]) => `${key} is ${JSON.stringify(value)}, not ${JSON.stringify(expected[key])}`);
}
