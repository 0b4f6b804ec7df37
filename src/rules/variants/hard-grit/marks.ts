import type { ConditionEffects } from "../../content/conditions";

export const HARD_GRIT_MARKS = {} as const satisfies Record<string, ConditionEffects>;
