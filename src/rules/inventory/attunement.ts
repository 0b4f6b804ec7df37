import type { Creature } from "../creature";
import { type GearItem, isGear } from "../items";
import { Refusal } from "../text";

export const MAX_ATTUNED = 3;

export const attunedItems = ({ items }: Creature): GearItem[] =>
  items.filter(isGear).filter(({ system }) => system.attunement === "attuned");

/** What an item's attunement becomes when it is switched. */
export function switchedAttunement(creature: Creature, { system }: GearItem): "attuned" | "required" {
  if (system.attunement === "attuned") return "required";
  const names = attunedItems(creature).map(({ name }) => name);
  if (names.length >= MAX_ATTUNED)
    throw new Refusal("tooManyAttuned", { name: creature.name, max: MAX_ATTUNED, items: names.join(", ") });
  return "attuned";
}
