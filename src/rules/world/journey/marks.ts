import type { ConditionEffects } from "../../content/conditions";

export const JOURNEY_MARKS = {} as const satisfies Record<string, ConditionEffects>;
