import type { ConditionEffects } from "../../content/conditions";

export const LORE_MARKS = {} as const satisfies Record<string, ConditionEffects>;
