import type { ConditionEffects } from "../../content/conditions";

export const CAMP_MARKS = {} as const satisfies Record<string, ConditionEffects>;
