import { byName } from "./by-name";
import { keyOf } from "./catalog";
import type { AnyItem } from "./items";

/** One item of a compendium or of the world, as a list shows it. */
export interface Shelved<Item extends AnyItem = AnyItem> {
  uuid: string;
  item: Item;
  name: string;
  img: string;
  /** What it is, in the reader's language, such as "Potion". */
  kind: string;
}

/**
 * Those that have every typed word in their name or their kind, whatever its case and accents. Names that begin with
 * what was typed come first.
 */
export function search<Entry extends Pick<Shelved, "name" | "kind">>(
  entries: readonly Entry[],
  typed: string,
  kind = "",
): Entry[] {
  const key = keyOf(typed);
  const words = key.split("-");
  const leads = ({ name }: Entry) => Number(keyOf(name).startsWith(key));
  const matches = (entry: Entry) => {
    const text = keyOf(`${entry.name} ${entry.kind}`);
    return words.every((part) => text.includes(part));
  };
  return entries
    .filter((entry) => (!kind || entry.kind === kind) && matches(entry))
    .sort((a, b) => leads(b) - leads(a) || byName(a, b));
}
