import { SYSTEM_ID } from "../icons";
import { itemView } from "../referee/actors";
import { Catalog } from "../rules/catalog";
import { lacksItsRule } from "../rules/item-basics";
import type { ItemType } from "../rules/items";
import { isOneOf } from "../rules/vocabulary";
import { figureRules } from "../settings";

/** This system's compendia, then any others, then the world's items, so that a GM's own version of a thing wins. */
export async function loadItems(types: readonly ItemType[]): Promise<Item.Implementation[]> {
  const isOurs = ({ metadata }: { metadata: { packageName: string } }) => Number(metadata.packageName === SYSTEM_ID);
  const packs = game.packs
    .filter((pack) => pack.documentName === "Item" && pack.visible)
    .filter((pack) => pack.index.some((entry) => "type" in entry && isOneOf(types, entry.type)))
    .sort((a, b) => isOurs(b) - isOurs(a));
  const loaded = await Promise.all(packs.map((pack) => pack.getDocuments()));
  const items = [...loaded.flat(), ...game.items.filter(({ visible }) => visible)] as Item.Implementation[];
  return items.filter((item) => isOneOf(types, item.type) && !lacksItsRule(itemView(item), figureRules().active));
}

export async function loadCatalog(types: readonly ItemType[]): Promise<Catalog> {
  return new Catalog((await loadItems(types)).map(itemView));
}
