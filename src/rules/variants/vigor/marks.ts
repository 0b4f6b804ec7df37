import type { ConditionEffects } from "../../content/conditions";

export const VIGOR_MARKS = {} as const satisfies Record<string, ConditionEffects>;
