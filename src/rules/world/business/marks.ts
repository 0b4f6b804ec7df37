import type { ConditionEffects } from "../../content/conditions";

export const BUSINESS_MARKS = {} as const satisfies Record<string, ConditionEffects>;
