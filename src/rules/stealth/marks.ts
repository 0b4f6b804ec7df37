import type { ConditionEffects } from "../content/conditions";

export const STEALTH_MARKS = {
  alert: {},
  holdingStill: {},
} as const satisfies Record<string, ConditionEffects>;
