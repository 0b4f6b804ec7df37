import type { AnyItem, GearItem } from "../items";
import { toHundredths } from "../numbers";
import { type Phrase, t } from "../text";
import { type Container, isBelonging, isBodyArmor, isContainer, SIZE_BULK, sizeOf, slotsFilled } from "./bulk";
import type { Carrying } from "./data";

export type Spot = Pick<Carrying, "place" | "container">;

/** Where an item counts as being. "worn" is all that is at hand and needs no slot. */
export interface Placement {
  item: GearItem;
  place: Spot["place"] | "worn";
  container: string;
  slots: number;
  pounds: number;
  /** Why it is not where its owner put it, or should not be. */
  problem?: Phrase;
}

/** A container, with the stow slots and the pounds that are taken. */
export interface Hold {
  item: Container;
  slots: number;
  pounds: number;
}

const POUNDS_A_SLOT = 3;

function isWorn(item: GearItem): boolean {
  const isAttire = item.type === "equipment" && ["clothing", "wondrous"].includes(item.system.kind);
  return item.system.equipped && (isAttire || isBodyArmor(item));
}

/** The space that a creature has, filled one item at a time. Without `slotted` there are only containers and pounds. */
export class Room {
  readonly placements = new Map<string, Placement>();
  readonly holds = new Map<string, Hold>();
  readonly used = { prepared: 0, stowed: 0 };
  readonly limit: { prepared: number; stowed: number };
  /** The worn clothing with the most pockets. */
  readonly clothing: { name: string; slots: number };
  /** What everybody has space for beside the slots. */
  readonly #free: Record<string, number> = { ration: 10, waterskin: 1 };

  constructor(
    items: readonly AnyItem[],
    strength: number,
    readonly slotted = true,
  ) {
    this.clothing = { name: "", slots: 0 };
    for (const item of items) {
      if (item.type !== "equipment") continue;
      const { kind, equipped, capacity } = item.system;
      if (kind === "clothing" && equipped && capacity.slots > this.clothing.slots)
        this.clothing = { name: item.name, slots: capacity.slots };
      if (isContainer(item)) this.holds.set(item._id, { item, slots: 0, pounds: 0 });
    }
    this.limit = { prepared: Math.max(Math.floor(strength / 2), this.clothing.slots), stowed: strength };
  }

  /** A container and those around it, innermost first. */
  around(id: string): Hold[] {
    const chain: Hold[] = [];
    for (
      let hold = this.holds.get(id);
      hold && !chain.includes(hold);
      hold = this.holds.get(hold.item.system.container)
    )
      chain.push(hold);
    return chain;
  }

  /** The containers that feel the weight of what is in this one. */
  bearing(id: string): Hold[] {
    const chain = this.around(id);
    const last = chain.findIndex(({ item }) => item.system.weightless);
    return last < 0 ? chain : chain.slice(0, last + 1);
  }

  /** What would come of putting an item there. A thing with no slot left for it counts among the other items. */
  try(item: GearItem, spot: Spot): Placement {
    const chain = item.system.equipped && !isContainer(item) ? [] : this.around(spot.container);
    const hold = chain.some((outer) => outer.item._id === item._id) ? undefined : chain[0];
    const plain = {
      item,
      container: hold?.item._id ?? "",
      slots: 0,
      pounds: item.system.weight * item.system.quantity,
    };
    if (hold) return this.#inside(hold, { ...plain, place: "other" }, spot.place === "stowed");
    if (isWorn(item) || isContainer(item)) return { ...plain, place: "worn" };
    if (isBodyArmor(item) || !(item.system.equipped || spot.place === "prepared")) return { ...plain, place: "other" };
    if (!this.slotted) return { ...plain, place: "prepared" };

    const free = this.#freeOf(item);
    if (free > 0 && free === item.system.quantity) return { ...plain, place: "worn", pounds: 0 };
    const { slots, weighty } = slotsFilled(item, "prepared", item.system.quantity - free);
    const left = this.limit.prepared - this.used.prepared;
    if (slots <= left) return { ...plain, place: "prepared", slots, pounds: weighty * POUNDS_A_SLOT };
    if (item.system.equipped) return { ...plain, place: "worn" };
    return { ...plain, place: "other", problem: t("carry.noPrepared", { slots, left }) };
  }

  /** The container that this would overfill, or that is too full already. */
  overfilled(container: string, pounds = 0): Phrase | undefined {
    const full = this.bearing(container).find((hold) => toHundredths(hold.pounds + pounds) > poundsHeldBy(hold.item));
    return full && t("carry.tooHeavy", { container: full.item.name, pounds: poundsHeldBy(full.item) });
  }

  put(placement: Placement): void {
    const { item, place, container, slots, pounds } = placement;
    this.placements.set(item._id, placement);
    if (place === "prepared" || place === "stowed") this.used[place] += slots;
    if (item.type === "equipment" && !container && place !== "other")
      this.#free[item.system.kind] = (this.#free[item.system.kind] ?? 0) - this.#freeOf(item);
    const hold = this.holds.get(container);
    if (hold) hold.slots += slots;
    for (const outer of this.bearing(container)) outer.pounds += pounds;
  }

  /** Whether its weight is on its owner. */
  isBorne({ item, container }: Placement): boolean {
    const chain = this.around(container).map((hold) => hold.item.system);
    const outermost = chain.at(-1) ?? (isContainer(item) ? item.system : undefined);
    return !outermost?.setDown && !chain.some(({ weightless }) => weightless);
  }

  #freeOf({ type, system }: GearItem): number {
    return type === "equipment" ? Math.min(system.quantity, this.#free[system.kind] ?? 0) : 0;
  }

  #inside(hold: Hold, deep: Placement, stows: boolean): Placement {
    const { item } = deep;
    const { name: container, system } = hold.item;
    if (!this.slotted) return deep;
    if (SIZE_BULK[sizeOf(item)] > SIZE_BULK[sizeOf(hold.item)])
      return { ...deep, problem: t("carry.tooLarge", { container, size: t(`carry.size.${sizeOf(hold.item)}`) }) };
    if (!stows) return deep;
    if (isBodyArmor(item) || isContainer(item)) return { ...deep, problem: t("carry.noSlotsForThis") };
    const { slots, weighty } = slotsFilled(item, "stowed");
    const left = Math.min(this.limit.stowed - this.used.stowed, stowSlotsOf(hold.item) - hold.slots);
    if (slots > left || system.capacity.slots === 0) return { ...deep, problem: t("carry.noStowed", { slots, left }) };
    return { ...deep, place: "stowed", slots, pounds: weighty * POUNDS_A_SLOT };
  }
}

export const stowSlotsOf = ({ system }: Container): number => system.capacity.slots * system.quantity;
/** A container that states no limit has none. */
export const poundsHeldBy = ({ system }: Container): number => system.capacity.weight * system.quantity || Infinity;

/** Everything where its owner put it. What is in hand has first claim on the slots. */
export function arrange(items: readonly AnyItem[], strength: number, slotted = true): Room {
  const room = new Room(items, strength, slotted);
  const gear = items.filter(isBelonging);
  for (const equipped of [true, false])
    for (const item of gear) if (item.system.equipped === equipped) room.put(room.try(item, item.system));
  return room;
}
