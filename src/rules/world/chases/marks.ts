import type { ConditionEffects } from "../../content/conditions";

export const CHASES_MARKS = { racing: {}, chasing: {}, brawling: {} } as const satisfies Record<
  string,
  ConditionEffects
>;
