import type { Creature } from "../creature";
import type { Tuning } from "../ruleset";

declare module "../ruleset" {
  interface Tuning {
    inventorySlots: boolean;
    /** The weight of its gear can slow a character. */
    gearIsLoad: boolean;
    /** Whether its armor alone is a Medium load. */
    armorLoad(creature: Creature): boolean;
  }
}

/** An NPC's stat block already counts its gear. */
export const usesSlots = ({ kind }: Creature, tuning: Tuning): boolean => tuning.inventorySlots && kind === "character";
