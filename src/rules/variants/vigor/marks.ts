import type { ConditionEffects } from "../../content/conditions";

export const VIGOR_MARKS = { healingFocused: {} } as const satisfies Record<string, ConditionEffects>;
