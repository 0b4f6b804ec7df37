import type { ConditionEffects } from "../../content/conditions";

export const LORE_MARKS = {
  /** `item` is what it has tried to identify today. */
  divined: {},
  laidOpen: { rolls: [{ on: "attacked", sign: 1, once: true }] },
  /** `source` is the key of the cantrip. */
  shruggedOff: {},
} as const satisfies Record<string, ConditionEffects>;
