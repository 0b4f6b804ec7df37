import type { ConditionEffects } from "../content/conditions";

export const HORDES_MARKS = {} as const satisfies Record<string, ConditionEffects>;
