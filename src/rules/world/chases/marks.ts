import type { ConditionEffects } from "../../content/conditions";

export const CHASES_MARKS = {
  racing: {},
  chasing: {},
  brawling: {},
  overreached: { rolls: [{ on: "attacked", sign: 1, tag: "melee", with: "other" }] },
} as const satisfies Record<string, ConditionEffects>;
