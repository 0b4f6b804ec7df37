import type { ConditionEffects } from "../../content/conditions";

/** Their rules give them their effects, so that one left over does nothing while its rule is off. */
export const OLD_SCHOOL_MARKS = {
  stumbled: { ends: "nextTurnEnd" },
  onHeels: { ends: "turnEnd" },
  slowed: {},
  terrified: { ends: "nextTurnEnd" },
  inAftermath: {},
  baffled: {},
} as const satisfies Record<string, ConditionEffects>;
