import type { GearItem } from "../../rules/items";
import { word } from "../../words";
import { type Entries, type Field, field, readNumber } from "../form";

/** A field for how much of a stack, where there is more than one. */
export function countField({ system: { quantity } }: GearItem): Field[] {
  const label = word("carry.howMany", { max: quantity });
  return quantity > 1 ? [{ ...field("number", "quantity", "quantity", quantity), label }] : [];
}

export function readCount({ system: { quantity } }: GearItem, entries: Entries): number {
  return entries.has("quantity")
    ? readNumber(entries.text("quantity"), word("field.quantity"), { min: 1, max: quantity })
    : quantity;
}
