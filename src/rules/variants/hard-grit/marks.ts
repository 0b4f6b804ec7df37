import type { ConditionEffects } from "../../content/conditions";

export const HARD_GRIT_MARKS = {
  /** Its count is the highest level of ritual that the circle can work. */
  ritualCircle: {},
} as const satisfies Record<string, ConditionEffects>;
