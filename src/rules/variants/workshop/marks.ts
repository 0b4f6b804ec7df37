import type { ConditionEffects } from "../../content/conditions";

/** What they do is in their rules, so that none acts while its rule is off. */
export const WORKSHOP_MARKS = {
  climbingFoe: {},
  turnHeld: { ends: "turnStart" },
  moraleBroken: {},
} as const satisfies Record<string, ConditionEffects>;
