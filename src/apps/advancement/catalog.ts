import { loadCatalog } from "../../foundry/catalog";
import { Catalog, type Listed } from "../../rules/catalog";
import { GEAR_TYPES } from "../../rules/items";

export const SOURCE_TYPES = ["class", "subclass", "race", "background"] as const;
const TYPES = [...SOURCE_TYPES, ...GEAR_TYPES, "feature", "spell", "subskill"] as const;

/** A dropped item may come from where the catalog does not look, such as another actor. */
export async function buildersCatalog(dropped?: Listed): Promise<Catalog> {
  const catalog = await loadCatalog(TYPES);
  return dropped ? new Catalog([...TYPES.flatMap((type) => catalog.all(type)), dropped]) : catalog;
}
