import type { ConditionEffects } from "../../content/conditions";

export const CRAFTS_MARKS = {} as const satisfies Record<string, ConditionEffects>;
