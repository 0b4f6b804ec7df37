import type { ConditionEffects } from "../../content/conditions";

export const OLD_SCHOOL_MARKS = {} as const satisfies Record<string, ConditionEffects>;
