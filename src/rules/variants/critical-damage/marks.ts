import type { ConditionEffects } from "../../content/conditions";

export const CRITICAL_DAMAGE_MARKS = {} as const satisfies Record<string, ConditionEffects>;
