import type { Creature } from "../creature";
import type { Tuning } from "../tuning";

/** An NPC's stat block already counts its gear. */
export const usesSlots = ({ kind }: Creature, tuning: Tuning): boolean => tuning.inventorySlots && kind === "character";
