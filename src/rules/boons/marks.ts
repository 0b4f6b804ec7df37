import type { ConditionEffects } from "../content/conditions";

export const BOON_MARKS = {
  berserk: {},
  headGrown: {},
  /** `source` is "fresh" until the end of the turn in which it could grow back. */
  headLost: {},
  knitting: {},
  rusted: {},
  shifted: {},
} as const satisfies Record<string, ConditionEffects>;
