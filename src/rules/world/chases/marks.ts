import type { ConditionEffects } from "../../content/conditions";

export const CHASES_MARKS = {} as const satisfies Record<string, ConditionEffects>;
