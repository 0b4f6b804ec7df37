import type { ConditionEffects } from "../../content/conditions";

export const REALISTIC_DEFENSE_MARKS = {} as const satisfies Record<string, ConditionEffects>;
