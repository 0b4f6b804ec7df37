import type { ConditionEffects } from "../content/conditions";

export const SIEGE_MARKS = {} as const satisfies Record<string, ConditionEffects>;
