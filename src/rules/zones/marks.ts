import type { ConditionEffects } from "../content/conditions";

export const ZONES_MARKS = {} as const satisfies Record<string, ConditionEffects>;
