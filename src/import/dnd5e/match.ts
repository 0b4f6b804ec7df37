import { keyOf, type Listed } from "../../rules/catalog";
import type { ItemType } from "../../rules/items";
import type { Job, Source } from "./job";
import SOURCE_IDS from "./source-ids.json";

const KEYS_BY_ID = new Map(
  Object.entries(SOURCE_IDS).flatMap(([key, ids]) => ids.split(" ").map((id) => [id, key] as const)),
);

/** The English name, as a key, of an entry in dnd5e's own compendia. */
export function keyForUuid(uuid: string): string {
  return KEYS_BY_ID.get(uuid.slice(-16)) ?? "";
}

/** "Crossbow, Hand (old)" may be listed as "Crossbow, Hand" or "Hand Crossbow", and "Arrows" as "Arrow". */
function spellings(name: string): string[] {
  const bare = name.replace(/\([^)]*\)|\[[^\]]*\]/g, "").trim();
  const plain = bare.replace(/,? ?\+\d/, "").trim();
  return [name, bare, plain, plain.split(", ").reverse().join(" "), plain.replace(/s$/, "")];
}

/** All that may tell what an item is, the surest first. */
export function namesOf({ root, data, name }: Source): string[] {
  const uuids = ["_stats.compendiumSource", "flags.core.sourceId", "flags.dnd5e.sourceId"];
  const original = root.at("flags.babele.originalName", "originalName", "flags.ddbimporter.originalName").text;
  const names = [name, original].flatMap((each) => spellings(each.slice(0, 200)));
  const keys = [...names, data.at("identifier").text, ...uuids.map((path) => keyForUuid(root.at(path).text))];
  return [...new Set(keys.map(keyOf))].filter(Boolean);
}

export function firstKnown<T extends ItemType>(
  { catalog }: Job,
  types: T | readonly T[],
  keys: string[],
  fits: (item: Listed<T>) => boolean = () => true,
): Listed<T> | undefined {
  for (const key of keys) {
    const found = catalog.find(types, key);
    if (found && fits(found)) return found;
  }
  return undefined;
}
