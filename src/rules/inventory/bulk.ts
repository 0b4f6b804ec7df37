import { type AnyItem, findProperty, type GearItem, type ItemOf, isGear } from "../items";
import type { Carrying } from "./data";

type ItemSize = Exclude<Carrying["size"], "auto">;
export type Container = ItemOf<"equipment"> & { system: { kind: "container" } };

export const SIZE_BULK = { tiny: -Infinity, small: 0, medium: 1, large: 2 } as const;
const MASS_BULK = { light: -1, normal: 0, heavy: 2 } as const;
const QUIVER = 20;
const HEAVY_POUNDS = 20;

export const isContainer = (item: AnyItem): item is Container =>
  item.type === "equipment" && item.system.kind === "container";

export const isBodyArmor = (item: AnyItem): boolean => item.type === "armor" && item.system.slot !== "shield";

/** Gear that can leave its owner, which claws and spell attacks cannot. */
export function isBelonging(item: AnyItem): item is GearItem {
  return isGear(item) && !(item.type === "weapon" && ["natural", "spell"].includes(item.system.category));
}

function sizeByWeight(pounds: number): ItemSize {
  if (pounds < 0.25) return "tiny";
  return pounds <= 1 ? "small" : pounds <= 10 ? "medium" : "large";
}

/** The book's backpacks are Large, and its bags and sacks Medium. */
function containerSize({ system: { capacity } }: Container): ItemSize {
  if (capacity.slots >= 8 || capacity.weight > 40) return "large";
  return capacity.slots >= 3 || capacity.weight >= 15 || capacity.weight === 0 ? "medium" : "small";
}

export function sizeOf(item: GearItem): ItemSize {
  const { size, weight } = item.system;
  if (size !== "auto") return size;
  if (item.type === "weapon") {
    if ((["reach", "twoHanded", "versatile"] as const).some((key) => findProperty(item.system, key))) return "large";
    return weight <= 1 ? "small" : "medium";
  }
  if (item.type === "armor") return isBodyArmor(item) && weight <= 10 ? "medium" : "large";
  if (item.type !== "equipment" || item.system.kind === "tool") return "medium";
  if (["potion", "scroll", "ration"].includes(item.system.kind)) return "small";
  return isContainer(item) ? containerSize(item) : sizeByWeight(weight);
}

export function massOf({ type, system }: GearItem): keyof typeof MASS_BULK {
  if (system.mass !== "auto") return system.mass;
  if (findProperty(system, "heavy")) return "heavy";
  if (findProperty(system, "light")) return "light";
  return type === "equipment" && system.weight >= HEAVY_POUNDS ? "heavy" : "normal";
}

/** Of one piece, or of one quiver. Null for a Tiny thing, which has none. */
export function bulkOf(item: GearItem): number | null {
  const size = sizeOf(item);
  return size === "tiny" ? null : SIZE_BULK[size] + MASS_BULK[massOf(item)];
}

/** The slots that so many of an item fill, and how many of those have weight. */
export function slotsFilled(item: GearItem, place: "prepared" | "stowed", quantity = item.system.quantity) {
  const bulk = bulkOf(item);
  const pieces = item.type === "ammunition" ? Math.ceil(quantity / QUIVER) : quantity;
  const least = place === "prepared" && bulk !== null ? 1 : 0;
  return { slots: pieces * Math.max(least, bulk ?? 0), weighty: pieces * Math.max(0, bulk ?? 0) };
}
