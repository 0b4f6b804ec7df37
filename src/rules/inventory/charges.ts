import { itemKey, keyOf } from "../catalog";
import { type AnyItem, type GearItem, isGear, isUsable } from "../items";

/** The spells and features among these that spend a staff's or a wand's charges. They go wherever it goes. */
export function spendersOf(gear: GearItem, items: readonly AnyItem[]): AnyItem[] {
  return items.filter(
    (item) =>
      !isGear(item) &&
      isUsable(item) &&
      item.system.limit.pool !== "" &&
      keyOf(item.system.limit.pool) === itemKey(gear),
  );
}

/** Those on offer that a new owner lacks. */
export function missingSpenders(gear: GearItem, offered: readonly AnyItem[], held: readonly AnyItem[]): AnyItem[] {
  const keys = spendersOf(gear, held).map(itemKey);
  return spendersOf(gear, offered).filter((item) => !keys.includes(itemKey(item)));
}
