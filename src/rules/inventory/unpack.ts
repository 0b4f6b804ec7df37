import type { Catalog, Listed } from "../catalog";
import { GEAR_TYPES, type GearItem } from "../items";
import { isContainer } from "./bulk";
import { blankEquipmentData } from "./data";
import { Room } from "./room";

type ListedGear = Listed<GearItem["type"]>;

export const isPack = (item: Listed): item is Listed<"equipment"> =>
  item.type === "equipment" && item.system.kind === "pack" && item.system.contents.length > 0;

/** What the catalog lacks comes as a bare item with that name, so that nothing is lost. */
function bare(key: string): ListedGear {
  const name = key.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
  return { _id: "", name, type: "equipment", system: blankEquipmentData() };
}

/** A pack becomes its contents, inside the roomiest container among them. Anything else comes back as itself. */
export function unpack(item: Listed, catalog: Catalog, newId: () => string): Listed[] {
  if (!isPack(item)) return [item];
  const contents = item.system.contents.map(({ key, quantity }) => {
    const piece = catalog.find(GEAR_TYPES, key) ?? bare(key);
    piece._id = newId();
    piece.system.quantity = quantity * item.system.quantity;
    return piece;
  });
  const [holder] = contents.filter(isContainer).sort((a, b) => b.system.capacity.weight - a.system.capacity.weight);
  // Whose it will be is not known here, so only the container's own slots limit what is stowed.
  const room = new Room(contents, Infinity);
  for (const piece of contents) {
    const container = holder && piece !== holder ? holder._id : "";
    piece.system.equipped = false;
    const placement = room.try(piece, { place: "stowed", container });
    room.put(placement);
    Object.assign(piece.system, { place: placement.place === "stowed" ? "stowed" : "other", container });
  }
  return contents;
}
