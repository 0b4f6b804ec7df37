import type { ConditionEffects } from "../../content/conditions";

export const ARMOR_POINTS_MARKS = {} as const satisfies Record<string, ConditionEffects>;
