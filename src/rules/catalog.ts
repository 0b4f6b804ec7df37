import type { AnyItem, ItemOf, ItemType } from "./items";

/** "Hunter's Bow" is "hunters-bow", "Plançon" is "plancon", "Helm & Bevor" is "helm-and-bevor". */
export function keyOf(name: string): string {
  return name
    .normalize("NFD")
    .replace(/\p{Mark}|['’]/gu, "")
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^\p{L}\d]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** Homebrew has no key of its own, and goes by its name. */
export const itemKey = ({ name, system }: Pick<AnyItem, "name" | "system">): string => system.key || keyOf(name);

/** What a lasting effect came from. One that was stored without a key goes by its name. */
export const originKey = ({ key, name }: { key?: string; name: string }): string => key ?? keyOf(name);

export type Listed<T extends ItemType = ItemType> = { [K in T]: ItemOf<K> & { img?: string } }[T];

/** Of these fields alone, whatever else a document brought with it. */
export const copyOf = ({ _id, name, type, img, system }: Listed) =>
  structuredClone({ _id, name, type, img, system }) as Listed;

/** The items that can be had, by type and key. Of two with the same, the later counts. */
export class Catalog {
  readonly #items = new Map<string, Listed>();

  constructor(items: Iterable<Listed>) {
    for (const item of items) this.#items.set(`${item.type} ${itemKey(item)}`, item);
  }

  /** Not copies, and so not to be changed. */
  all<T extends ItemType>(type: T): Listed<T>[] {
    return [...this.#items.values()].filter((item) => item.type === type) as Listed<T>[];
  }

  /** A copy of the first item of these types with this key or name. */
  find<T extends ItemType>(types: T | readonly T[], key: string): Listed<T> | undefined {
    for (const type of [types].flat()) {
      const found = this.#items.get(`${type} ${keyOf(key)}`);
      if (found) return copyOf(found) as Listed<T>;
    }
    return undefined;
  }
}

export const featureWithKey = ({ items }: { items: readonly AnyItem[] }, key: string) =>
  items.find((item) => item.type === "feature" && itemKey(item) === key);
