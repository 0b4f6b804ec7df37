import type { ConditionEffects } from "../content/conditions";

export const SIEGE_MARKS = {
  /** Counts the rounds left. */
  siegeBurning: {},
  /** Counts the lowest level of spell that can raise the body. */
  siegeRemains: {},
  /** Counts the Injury Tokens still to come when its bearer pulls through. */
  siegeOwed: {},
} as const satisfies Record<string, ConditionEffects>;
