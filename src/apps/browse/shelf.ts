import { loadItems } from "../../foundry/catalog";
import { itemView } from "../../referee/actors";
import { itemKey } from "../../rules/catalog";
import type { AnyItem, ItemType } from "../../rules/items";
import type { Shelved } from "../../rules/search";
import { word } from "../../words";

export function kindOf({ type, system }: AnyItem): string {
  return type === "equipment" ? word(`craft.equipmentKind.${system.kind}`) : game.i18n.localize(`TYPES.Item.${type}`);
}

export function shelved(document: Item.Implementation): Shelved {
  const item = itemView(document);
  return { uuid: document.uuid, item, name: item.name, img: document.img ?? "", kind: kindOf(item) };
}

/** As in a catalog, the later of two items with one key counts. */
export async function loadShelf(
  types: readonly ItemType[],
  admits: (item: Item.Implementation) => boolean = () => true,
): Promise<Shelved[]> {
  const entries = (await loadItems(types)).filter(admits).map(shelved);
  return [...new Map(entries.map((entry) => [`${entry.item.type} ${itemKey(entry.item)}`, entry])).values()];
}

export const kindsOn = (shelf: readonly Pick<Shelved, "kind">[]): string[] =>
  [...new Set(shelf.map(({ kind }) => kind))].sort((a, b) => a.localeCompare(b));

export async function itemAt(uuid: string): Promise<Item.Implementation | undefined> {
  const found: unknown = await foundry.utils.fromUuid(uuid as never);
  return found instanceof Item ? (found as unknown as Item.Implementation) : undefined;
}
