import type { ConditionEffects } from "../../content/conditions";

export const LORE_MARKS = {
  /** Its familiar has died. */
  bereft: {},
  inRepose: {},
  /** `count` is the hands, and `source` the ability that they strike with. */
  mageHands: {},
  /** `item` is what Mending has done all that it can for, and `count` the harm that is left. */
  patched: {},
  /** `item` is a spell in its Lesser Contingency. */
  spellStored: {},
  /** `item` is what it has tried to identify today. */
  divined: {},
  laidOpen: { rolls: [{ on: "attacked", sign: 1, once: true }] },
  /** `source` is the key of the cantrip. */
  shruggedOff: {},
} as const satisfies Record<string, ConditionEffects>;
