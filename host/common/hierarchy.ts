/** Which documents live where, and how sources with embedded documents are merged. */
import { applyChanges, deepClone, randomID } from "./objects.ts";
import type { Data, WorldCollection } from "./types.ts";

export const WORLD_COLLECTIONS: Record<string, WorldCollection> = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  RollTable: "tables",
  JournalEntry: "journal",
  Macro: "macros",
  ChatMessage: "messages",
};

const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

/** The embedded document names of a document type, each with the key of its collection. */
export const embeddedIn = (documentName: string): Record<string, string> => EMBEDDED[documentName] ?? {};

/** Merges an update into a source. Embedded collections are the one kind of array that merges by id. */
export function applyDocumentChanges(documentName: string, source: Data, changes: Data): Data {
  const own = { ...changes };
  for (const [childName, key] of Object.entries(embeddedIn(documentName))) {
    if (!Array.isArray(own[key])) continue;
    const children: Data[] = [...(source[key] ?? [])];
    for (const change of own[key]) {
      const index = children.findIndex((child) => child._id === change._id);
      if (index < 0) children.push({ ...deepClone(change), _id: change._id ?? randomID() });
      else children[index] = applyDocumentChanges(childName, deepClone(children[index] as Data), change);
    }
    source[key] = children;
    delete own[key];
  }
  return applyChanges(source, own);
}

/** One collection of a synthetic actor: the base actor's entries, overridden, removed or added to by the delta's. */
export function overlay(base: Data[] = [], delta: Data[] = []): Data[] {
  const entries = new Map([...base, ...delta].map((entry) => [entry._id, entry]));
  return [...entries.values()].filter((entry) => !entry._tombstone);
}

/** The source of an unlinked token's actor. */
export function applyDelta(base: Data, delta: Data | null): Data {
  const { _id, type, items, effects, ...own } = delta ?? {};
  const overrides = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== null));
  const source = { ...base, items: overlay(base.items, items), effects: overlay(base.effects, effects) };
  return applyChanges(deepClone(source), overrides);
}
