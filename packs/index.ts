import type { ItemType } from "../src/rules/items";
import { ammunition } from "./ammunition";
import { armor } from "./armor";
import { helmets } from "./armor/helmets";
import type { Pack, PackItem } from "./documents";
import { injuries } from "./injuries";
import { kits } from "./kits";
import { mounts } from "./mounts";
import { subskills } from "./subskills";
import { tables } from "./tables";
import { weapons } from "./weapons";

export type { Pack, PackItem } from "./documents";

export const PACKS: readonly Pack[] = [armor, helmets, weapons, ammunition, kits, mounts, subskills, injuries, tables];

const ITEMS = PACKS.flatMap((pack) => (pack.type === "Item" ? pack.documents : []));

/**
 * A fresh copy of an item's source, outside any folder. Injuries of different damage types can share a name, which
 * finds the first of them; a key, such as "slashing-festering-wound", finds exactly one.
 */
export function packItem<T extends ItemType = ItemType>(name: string): PackItem<T> {
  const item = ITEMS.find((item) => item.name === name || item.system.key === name);
  if (!item) throw new Error(`No pack holds an item named "${name}"`);
  return { ...structuredClone(item), folder: null } as PackItem<T>;
}
