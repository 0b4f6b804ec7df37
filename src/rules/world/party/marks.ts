import type { ConditionEffects } from "../../content/conditions";

export const PARTY_MARKS = {
  /** Counts the days in a row without food. */
  unfed: {},
  /** These two say what today has cost already, until the night's rest. */
  starving: {},
  parched: {},
  /** It has failed one save against sickness. */
  runDown: {},
  queasy: {},
} as const satisfies Record<string, ConditionEffects>;
