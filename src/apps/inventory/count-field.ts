import type { GearItem } from "../../rules/items";
import { word } from "../../words";
import { type Entries, type Field, field, readNumber } from "../form";

/** A field for how much of a stack, where there is more than one. */
export function countField({ system: { quantity } }: GearItem, name = "quantity"): Field[] {
  const label = word("carry.howMany", { max: quantity });
  return quantity > 1 ? [{ ...field("number", name, "quantity", quantity), label }] : [];
}

export function readCount({ system: { quantity } }: GearItem, entries: Entries, name = "quantity"): number {
  return entries.has(name)
    ? readNumber(entries.text(name), word("field.quantity"), { min: 1, max: quantity })
    : quantity;
}
