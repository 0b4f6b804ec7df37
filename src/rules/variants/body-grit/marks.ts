import type { ConditionEffects } from "../../content/conditions";

export const BODY_GRIT_MARKS = {} as const satisfies Record<string, ConditionEffects>;
