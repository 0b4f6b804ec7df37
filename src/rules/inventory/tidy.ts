import type { AnyItem, GearItem } from "../items";
import { changed } from "./arrangement";
import { isBelonging, isBodyArmor, isContainer } from "./bulk";
import { arrange, Room, type Spot } from "./room";

const PREPARED: Spot = { place: "prepared", container: "" };
const LOOSE: Spot = { place: "other", container: "" };

/** What is wanted in a hurry, by kind or by type, the most urgent first. Provisions have a space of their own. */
const URGENT = ["ration", "waterskin", "focus", "ammunition", "launcher", "weapon", "armor", "potion", "kit", "scroll"];

function kindOf({ type, system }: GearItem): string {
  if (type === "weapon" && system.ammunition !== "none") return "launcher";
  return type === "equipment" ? system.kind : type;
}

function urgencyOf(item: GearItem): number {
  if (item.system.equipped || isContainer(item)) return -1;
  const rank = isBodyArmor(item) ? -1 : URGENT.indexOf(kindOf(item));
  return rank < 0 ? URGENT.length : rank;
}

/** The containers that are carried, the item's own first, and the top of each before the depths of any. */
function spotsInside(room: Room, own = ""): Spot[] {
  const ids = [...room.holds.keys()]
    .filter((id) => !room.around(id).some(({ item }) => item.system.setDown))
    .sort((a, b) => Number(b === own) - Number(a === own));
  const places = room.slotted ? (["stowed", "other"] as const) : (["other"] as const);
  return places.flatMap((place) => ids.map((container) => ({ place, container })));
}

/** Puts an item in the best place that has room for it, and says which. */
function pack(room: Room, item: GearItem): Spot {
  const urgency = urgencyOf(item);
  const inside = urgency < 0 ? [] : spotsInside(room, item.system.container);
  const spots = urgency < URGENT.length ? [PREPARED, ...inside] : [...inside, PREPARED];
  const spot =
    spots.find((candidate) => {
      const { problem, container, pounds, place, slots } = room.try(item, candidate);
      // Provisions beyond their own space can wait in a pack.
      const crowds = slots > 0 && place === "prepared" && urgency >= 0 && urgency < URGENT.indexOf("focus");
      return !problem && !crowds && !room.overfilled(container, pounds);
    }) ?? LOOSE;
  room.put(room.try(item, spot));
  return spot;
}

function packAll<Item extends AnyItem>(
  room: Room,
  items: readonly Item[],
  stays?: (item: GearItem) => boolean,
): Item[] {
  const queue = (items as readonly AnyItem[]).filter(isBelonging).filter((item) => !stays?.(item));
  const spots = new Map(queue.sort((a, b) => urgencyOf(a) - urgencyOf(b)).map((item) => [item._id, pack(room, item)]));
  return items.map((item) => (spots.has(item._id) ? changed(item, spots.get(item._id) ?? {}) : item));
}

/**
 * The same items in the same order, with `place` and `container` set so that every limit is kept. Each needs an id.
 * Nothing is put on or taken off, and what lies in a container that was set down stays there.
 */
export function tidy<Item extends AnyItem>(items: readonly Item[], strength: number, slotted = true): Item[] {
  const before = new Room(items, strength);
  const isLeft = ({ system }: GearItem) =>
    !system.equipped && Boolean(before.around(system.container).at(-1)?.item.system.setDown);
  const opened = items.map((item) =>
    isContainer(item) && !isLeft(item)
      ? changed(item, { container: "", setDown: !item.system.container && item.system.setDown })
      : item,
  );
  const room = new Room(opened, strength, slotted);
  for (const item of opened) if (isBelonging(item) && isLeft(item)) room.put(room.try(item, item.system));
  return packAll(room, opened, isLeft);
}

/** Finds places for new things, and moves nothing that is held already. What comes inside a container stays in it. */
export function findPlaces<Item extends AnyItem>(
  held: readonly AnyItem[],
  arrivals: readonly Item[],
  strength: number,
  slotted = true,
): Item[] {
  const ids = new Set(arrivals.map(({ _id }) => _id));
  const isPacked = (item: AnyItem) => isBelonging(item) && ids.has(item.system.container);
  const room = arrange([...held, ...arrivals.filter((item) => isContainer(item) || isPacked(item))], strength, slotted);
  return packAll(room, arrivals, isPacked);
}
