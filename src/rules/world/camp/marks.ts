import type { ConditionEffects } from "../../content/conditions";

export const CAMP_MARKS = {
  encamped: {},
  roughCamp: {},
  heartyMeal: {},
  woundsDressed: {},
  unstudied: {},
  hourSpent: {},
  skinned: {},
} as const satisfies Record<string, ConditionEffects>;
