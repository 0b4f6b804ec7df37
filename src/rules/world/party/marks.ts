import type { ConditionEffects } from "../../content/conditions";

export const PARTY_MARKS = {} as const satisfies Record<string, ConditionEffects>;
