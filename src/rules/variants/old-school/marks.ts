import type { ConditionEffects } from "../../content/conditions";

/** Their rules give them their effects, so that one left over does nothing while its rule is off. */
export const OLD_SCHOOL_MARKS = {
  stumbled: { ends: "nextTurnEnd" },
} as const satisfies Record<string, ConditionEffects>;
