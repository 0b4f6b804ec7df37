import type { Catalog, Listed } from "../catalog";
import { GEAR_TYPES, type GearItem } from "../items";
import { isContainer } from "./bulk";
import { blankEquipmentData } from "./data";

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
  for (const piece of contents) {
    const isInside = holder !== undefined && piece !== holder;
    Object.assign(piece.system, { place: "other", container: isInside ? holder._id : "" });
    if (isInside) piece.system.equipped = false;
  }
  return contents;
}
