import type { ConditionEffects } from "../content/conditions";

export const OPPONENTS_MARKS = {} as const satisfies Record<string, ConditionEffects>;
