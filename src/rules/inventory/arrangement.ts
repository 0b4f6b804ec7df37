import type { Creature } from "../creature";
import type { AnyItem, GearItem } from "../items";
import { type Phrase, t } from "../text";
import type { Tuning } from "../tuning";
import { isBelonging, isBodyArmor, isContainer } from "./bulk";
import { arrange, type Room, type Spot } from "./room";

export function roomOf(creature: Creature, tuning: Tuning): Room {
  return arrange(creature.items, creature.system.abilities.str.value, usesSlots(creature, tuning));
}

export function changed<Item extends AnyItem>(item: Item, fields: object): Item {
  return { ...item, system: { ...item.system, ...fields } };
}

/** What is in a container, at any depth, outermost first. */
export function contentsOf({ items }: Pick<Creature, "items">, container: GearItem): GearItem[] {
  const found = new Set<GearItem>([container]);
  for (const holder of found) {
    for (const item of isContainer(holder) ? items : [])
      if (isBelonging(item) && item.system.container === holder._id && (isContainer(item) || !item.system.equipped))
        found.add(item);
  }
  return [...found].slice(1);
}

/** What an item's data becomes there. Whatever is packed away is no longer in hand. */
export function settledAt({ system }: GearItem, spot: Spot) {
  return { ...spot, equipped: system.equipped && spot.place === "prepared" };
}

/** Why an item cannot go there. It takes no slot from anything that has one. */
export function whyNotAt(creature: Creature, tuning: Tuning, item: GearItem, spot: Spot): Phrase | undefined {
  if (spot.place === "prepared" && isBodyArmor(item)) return t("carry.noSlotsForThis");
  const moved = changed(item, { ...spot, equipped: false });
  const room = roomOf({ ...creature, items: [...creature.items.filter(({ _id }) => _id !== item._id), moved] }, tuning);
  const placement = room.placements.get(item._id);
  if (placement?.container !== spot.container) return t("carry.insideItself");
  return placement.problem ?? room.overfilled(spot.container);
}

/** An NPC's stat block already counts its gear. */
export const usesSlots = ({ kind }: Creature, tuning: Tuning): boolean => tuning.inventorySlots && kind === "character";
