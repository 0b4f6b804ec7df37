import type { ConditionEffects } from "../content/conditions";

export const STEALTH_MARKS = {} as const satisfies Record<string, ConditionEffects>;
