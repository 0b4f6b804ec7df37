import type { Creature } from "../creature";
import { MAX_AMOUNT } from "../engine/action";
import type { GearItem } from "../items";
import type { Tuning } from "../tuning";
import { changed, whyNotAt } from "./arrangement";
import { isBelonging, isContainer } from "./bulk";

/** What may differ between two things that are still the same thing. */
const INCIDENTAL = ["quantity", "place", "container", "equipped", "spent", "proficient"];

/** The same text for items that can share a stack. Things with a state of their own, such as charges, never do. */
function stackKey(item: GearItem): string | undefined {
  const { type, name, system } = item;
  const hasState = type === "armor" || type === "kit" || isContainer(item) || system.attunement !== "none";
  const isBroached = type === "equipment" && system.drunk > 0;
  if (hasState || isBroached || ("limit" in system && system.limit.max !== "")) return undefined;
  const fields = Object.entries(system).filter(([field]) => !INCIDENTAL.includes(field));
  return JSON.stringify([type, name, fields.sort(([a], [b]) => a.localeCompare(b))]);
}

export const isStackable = (item: GearItem): boolean => stackKey(item) !== undefined;

/** A weapon in hand stays apart from its spares. */
const joins = ({ type, system }: GearItem) => type === "ammunition" || !system.equipped;

/** A stack of its like that has room for it where it lies. */
export function stackFor(owner: Creature, tuning: Tuning, item: GearItem): GearItem | undefined {
  const key = stackKey(item);
  if (!key) return undefined;
  return owner.items.filter(isBelonging).find((stack) => {
    if (stack.name !== item.name || !joins(stack) || stackKey(stack) !== key) return false;
    const { place, container } = stack.system;
    const quantity = stack.system.quantity + item.system.quantity;
    return quantity <= MAX_AMOUNT && !whyNotAt(owner, tuning, changed(stack, { quantity }), { place, container });
  });
}

/** Like things that lie in the same place, in groups of two or more. */
export function likeItems(held: readonly GearItem[]): GearItem[][] {
  const grouped = (items: readonly GearItem[], keyOf: (item: GearItem) => string | undefined) => {
    const groups = new Map<string, GearItem[]>();
    for (const item of items) {
      const key = keyOf(item);
      if (key && !groups.get(key)?.push(item)) groups.set(key, [item]);
    }
    return [...groups.values()].filter((group) => group.length > 1);
  };
  const neighbors = grouped(held.filter(joins), ({ name, system }) => `${system.place} ${system.container} ${name}`);
  return neighbors.flatMap((group) => grouped(group, stackKey));
}
