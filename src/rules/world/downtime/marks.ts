import type { ConditionEffects } from "../../content/conditions";

export const DOWNTIME_MARKS = { bolstered: {}, resented: {} } as const satisfies Record<string, ConditionEffects>;
