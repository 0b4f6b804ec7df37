import "../scripts/english";
import { iconPath } from "../src/icons";
import type { ActorSource } from "../src/rules/actor-source";
import { itemKey, keyOf } from "../src/rules/catalog";
import type { Range } from "../src/rules/content/types";
import { FORMAT_VERSION } from "../src/rules/format";
import type { ItemOf, ItemSystems, ItemType } from "../src/rules/items";
import manifest from "../system.json";
import { stableId } from "./keys";

/** Foundry's server migrates each document from the version that it names, and refuses one newer than itself. */
export const PACK_STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
};

export type PackItem<T extends ItemType = ItemType> = {
  [K in T]: ItemOf<K> & { img: string; folder: string | null };
}[T];

export interface PackTableResult {
  _id: string;
  type: "text" | "document";
  name: string;
  img: string;
  /** HTML. */
  description: string;
  documentUuid?: string;
  range: Range;
  weight: number;
}

export interface PackTable {
  _id: string;
  name: string;
  img: string;
  folder: string | null;
  /** HTML. */
  description: string;
  formula: string;
  replacement: boolean;
  displayRoll: boolean;
  results: PackTableResult[];
}

export interface PackFolder {
  _id: string;
  name: string;
  type: "Item" | "RollTable" | "Actor" | "JournalEntry" | "Adventure";
  sort: number;
}

interface PackOf<Type extends PackFolder["type"], Document> {
  name: string;
  label: string;
  type: Type;
  documents: Document[];
  folders: PackFolder[];
}

export type ItemPack = PackOf<"Item", PackItem>;
export type TablePack = PackOf<"RollTable", PackTable>;
export type ActorPack = PackOf<"Actor", ActorSource & { _id: string; folder: string }>;
export type JournalPack = PackOf<"JournalEntry", { _id: string; name: string; pages: { _id: string }[] }>;
export type AdventurePack = PackOf<"Adventure", { _id: string; name: string }>;
export type Pack = ItemPack | TablePack | ActorPack | JournalPack | AdventurePack;

/** An item as its source file gives it, before it has a place in a pack. */
export interface Entry<T extends ItemType> {
  name: string;
  icon: string;
  /** The name in kebab case, unless given. */
  key?: string;
  system: Omit<ItemSystems[T], "formatVersion" | "key">;
}

/** Turns entries listed by folder name into folders, in that order, and the documents that they hold. */
export function inFolders<Source, Document>(
  pack: string,
  type: PackFolder["type"],
  contents: Record<string, Source[]>,
  build: (source: Source, folder: string) => Document,
): { folders: PackFolder[]; documents: Document[] } {
  const folderId = (name: string) => stableId(pack, `folder/${keyOf(name)}`);
  return {
    folders: Object.keys(contents).map((name, sort) => ({ _id: folderId(name), name, type, sort })),
    documents: Object.entries(contents).flatMap(([name, sources]) =>
      sources.map((source) => build(source, folderId(name))),
    ),
  };
}

export type TypedEntry = { [T in ItemType]: Entry<T> & { type: T } }[ItemType];

function packed(pack: string, type: ItemType, entry: Entry<ItemType>, folder: string): PackItem {
  const key = entry.key ?? keyOf(entry.name);
  const system = { formatVersion: FORMAT_VERSION, key, ...entry.system };
  const item = { _id: stableId(pack, key), name: entry.name, type, img: iconPath(entry.icon), folder, system };
  // The compiler cannot see that putting the two omitted fields back makes the type's data again.
  return item as unknown as PackItem;
}

export function itemPack<T extends ItemType>(
  name: string,
  label: string,
  type: T,
  contents: Record<string, Entry<T>[]>,
): ItemPack {
  const build = (entry: Entry<T>, folder: string) => packed(name, type, entry as Entry<ItemType>, folder);
  return { name, label, type: "Item", ...inFolders(name, "Item", contents, build) };
}

/** A pack whose entries each name their own type. */
export function mixedPack(name: string, label: string, contents: Record<string, TypedEntry[]>): ItemPack {
  const build = (entry: TypedEntry, folder: string) => packed(name, entry.type, entry, folder);
  return { name, label, type: "Item", ...inFolders(name, "Item", contents, build) };
}

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** An actor's items get ids from their place in its list. */
export function actorPack(name: string, label: string, contents: Record<string, ActorSource[]>): ActorPack {
  function build(actor: ActorSource, folder: string) {
    const key = keyOf(actor.name);
    // An item with no key goes by its name, which a translation changes.
    const items = actor.items.map(
      (item, index) =>
        ({
          ...item,
          _id: stableId(name, `${key}/${index}`),
          system: { ...item.system, key: itemKey(item) },
        }) as typeof item,
    );
    return { ...actor, _id: stableId(name, key), folder, items };
  }
  return { name, label, type: "Actor", ...inFolders(name, "Actor", contents, build) };
}
