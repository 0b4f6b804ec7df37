import type { ConditionEffects } from "../../content/conditions";

export const PASTIMES_MARKS = {} as const satisfies Record<string, ConditionEffects>;
