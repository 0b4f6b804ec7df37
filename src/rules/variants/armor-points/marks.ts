import type { ConditionEffects } from "../../content/conditions";

/** The rules' own hooks read these, so that none acts while its rule is off. */
export const ARMOR_POINTS_MARKS = {
  corroded: {},
  feintWon: {},
  takingAim: {},
} as const satisfies Record<string, ConditionEffects>;
