import type { ConditionEffects } from "../../content/conditions";

export const WORKSHOP_MARKS = {} as const satisfies Record<string, ConditionEffects>;
