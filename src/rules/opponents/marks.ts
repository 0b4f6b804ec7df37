import type { ConditionEffects } from "../content/conditions";

export const OPPONENTS_MARKS = {
  steeled: { ends: "turnEnd" },
  seared: { ends: "turnStart" },
} as const satisfies Record<string, ConditionEffects>;

export const OPENING = "legendaryOpening";
