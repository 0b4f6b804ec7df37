import type { ConditionEffects } from "../../content/conditions";

export const DOWNTIME_MARKS = {} as const satisfies Record<string, ConditionEffects>;
