import type { ConditionEffects } from "../../content/conditions";

/** Its `source` is the post, and its `count` the grade of the business. */
export const BUSINESS_MARKS = { employed: {} } as const satisfies Record<string, ConditionEffects>;
