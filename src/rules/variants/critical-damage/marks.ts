import type { ConditionEffects } from "../../content/conditions";

export const CRITICAL_DAMAGE_MARKS = {
  /** One for each wound that bleeds. */
  losingBlood: {},
} as const satisfies Record<string, ConditionEffects>;
