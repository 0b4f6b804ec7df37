import type { ConditionEffects } from "../../content/conditions";

export const MARKET_MARKS = {} as const satisfies Record<string, ConditionEffects>;
