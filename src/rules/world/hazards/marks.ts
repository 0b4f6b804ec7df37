import type { ConditionEffects } from "../../content/conditions";

export const HAZARDS_MARKS = {} as const satisfies Record<string, ConditionEffects>;
