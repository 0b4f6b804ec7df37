import type { Listed } from "../catalog";
import type { Creature } from "../creature";
import type { Reading } from "../reading";
import type { Text } from "../text";
import type { Interview } from "./interview";

/** A way to rise in level other than by experience. Swapped whole. */
export interface Career {
  /** Before the point `read`, whose hooks see the creature as this leaves it. */
  read(creature: Creature, into: Reading): void;
  /** Why it can take no level in this class. */
  bars(creature: Creature, item: Listed<"class">): Text | undefined;
  hasEarnedLevel(creature: Creature): boolean;
  /** Pays for a level. `before` is the creature as it was read without it. */
  pay(talk: Interview, before: Creature): void;
}
