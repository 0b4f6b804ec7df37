import { loadCatalog } from "../../foundry/catalog";
import { Catalog, type Listed } from "../../rules/catalog";
import { GEAR_TYPES } from "../../rules/items";

export const SOURCE_TYPES = ["class", "subclass", "race", "background"] as const;
const TYPES = [...SOURCE_TYPES, ...GEAR_TYPES, "feature", "spell", "subskill"] as const;

export const buildersCatalog = () => loadCatalog(TYPES);

export const extended = (catalog: Catalog, items: Listed[]) =>
  new Catalog([...TYPES.flatMap((type) => catalog.all(type)), ...items]);
