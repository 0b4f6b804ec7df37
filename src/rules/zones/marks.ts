import type { ConditionEffects } from "../content/conditions";

/** Those that a sheet lists. Zones and engagements are marks too, and the board shows them. */
export const ZONES_MARKS = {
  castingEngaged: { rolls: [{ on: "attacked", sign: 1, tag: "melee", with: "other", once: true }] },
  flankingFoe: {},
  steppedIn: {},
  usingFlank: {},
} as const satisfies Record<string, ConditionEffects>;
