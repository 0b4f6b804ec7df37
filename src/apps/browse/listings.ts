import type { Facets } from "../../rules/browse";
import { itemKey, keyOf } from "../../rules/catalog";
import { inGold } from "../../rules/inventory/coins";
import type { AnyItem } from "../../rules/items";
import type { Shelved } from "../../rules/search";
import { goldAtTable } from "../world/town/price-tag";
import { kindOf } from "./shelf";

export interface Listing extends Omit<Shelved, "item">, Facets {
  documentName: string;
  pack: string;
  /** A class's key. */
  classKey?: string;
}

const FIELDS: Record<string, string[]> = {
  Item: ["key", "kind", "level", "school", "lists", "class", "rarity", "price"],
  Actor: ["details.cr", "details.type.value"],
};

/** An index holds what was stored, and another package's may lack any field. */
interface Indexed {
  uuid: string;
  name: string;
  img?: string;
  type: string;
  system?: Pick<Facets, "level" | "school" | "rarity"> & {
    key?: string;
    kind?: string;
    lists?: string[];
    class?: string;
    price?: { value?: number; denomination?: "gp" };
    details?: { cr?: number; type?: { value?: string } };
  };
}

function itemFacets({ name, type, system = {} }: Indexed) {
  const { level, school, lists = [], rarity, price } = system;
  return {
    kind: kindOf({ type, system: { kind: system.kind ?? "gear" } } as AnyItem),
    ...(type === "spell" && { level, school, classes: lists }),
    ...(type !== "spell" && system.class && { classes: [keyOf(system.class)] }),
    ...(type === "class" && { classKey: itemKey({ name, system } as AnyItem) }),
    rarity,
    price: price?.value
      ? goldAtTable(inGold({ value: price.value, denomination: price.denomination ?? "gp" }), rarity)
      : undefined,
  };
}

function actorFacets({ type, system: { details } = {} }: Indexed) {
  const kind = game.i18n.localize(`TYPES.Actor.${type}`);
  return type === "npc" ? { kind, cr: details?.cr, creatureType: details?.type?.value } : { kind };
}

/** Every item and actor in the compendia that this user may see. Only indexes are fetched. */
export async function loadListings(): Promise<Listing[]> {
  const packs = game.packs.filter(({ visible, documentName }) => visible && documentName in FIELDS);
  const lists = packs.map(async (pack) => {
    const { documentName, title } = pack;
    const index = await pack.getIndex({ fields: FIELDS[documentName]?.map((path) => `system.${path}`) as never });
    return (index.contents as unknown as Indexed[]).map((entry) => ({
      ...(documentName === "Item" ? itemFacets(entry) : actorFacets(entry)),
      uuid: entry.uuid,
      name: entry.name,
      img: entry.img ?? "",
      documentName,
      pack: title,
    }));
  });
  return (await Promise.all(lists)).flat();
}
