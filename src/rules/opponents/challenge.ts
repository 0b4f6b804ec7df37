const FRACTIONS = [0, 1 / 8, 1 / 4, 1 / 2];

/** Every challenge rating, in order. */
export const CHALLENGES = [...FRACTIONS, ...Array.from({ length: 30 }, (_, index) => index + 1)];

/** Its place in `CHALLENGES`, rounded down. */
export function challengeStep(cr: number): number {
  return Math.max(
    0,
    CHALLENGES.findLastIndex((other) => other <= cr),
  );
}

export const challengeText = (cr: number): string => (cr > 0 && cr < 1 ? `1/${Math.round(1 / cr)}` : String(cr));
