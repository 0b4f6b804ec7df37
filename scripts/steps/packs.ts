import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Pack } from "../../packs";
import { PACK_STATS } from "../../packs/documents";

/** The compiler files each document under its `_key`, and silently skips one that has none. */
function withDatabaseKeys(pack: Pack): { _id: string; _key: string }[] {
  const folders = pack.folders.map((folder) => ({ ...folder, sorting: "a", _key: `!folders!${folder._id}` }));
  if (pack.type === "Item")
    return [...folders, ...pack.documents.map((item) => ({ ...item, _key: `!items!${item._id}` }))];
  if (pack.type === "Actor") {
    const actors = pack.documents.map((actor) => ({
      ...actor,
      _key: `!actors!${actor._id}`,
      items: actor.items.map((item) => ({ ...item, _key: `!actors.items!${actor._id}.${item._id}` })),
    }));
    return [...folders, ...actors];
  }
  // An adventure is one record, with all that it holds inside it.
  if (pack.type === "Adventure") return pack.documents.map((each) => ({ ...each, _key: `!adventures!${each._id}` }));
  if (pack.type === "JournalEntry")
    return pack.documents.map((journal) => ({
      ...journal,
      _key: `!journal!${journal._id}`,
      pages: journal.pages.map((page) => ({ ...page, _key: `!journal.pages!${journal._id}.${page._id}` })),
    }));
  const tables = pack.documents.map((table) => ({
    ...table,
    _key: `!tables!${table._id}`,
    results: table.results.map((result) => ({ ...result, _key: `!tables.results!${table._id}.${result._id}` })),
  }));
  return [...folders, ...tables];
}

function stamped(_name: string, value: { _key?: string } | null): unknown {
  return value?._key ? { ...value, _stats: PACK_STATS } : value;
}

/** Writes each pack as JSON files under `staging`, then compiles those to a database under `destination`. */
export async function compilePacks(packs: readonly Pack[], staging: string, destination: string): Promise<void> {
  await rm(staging, { recursive: true, force: true });
  for (const pack of packs) {
    const sources = join(staging, pack.name);
    await mkdir(sources, { recursive: true });
    for (const document of withDatabaseKeys(pack)) {
      // "wx" makes two documents with one id an error, where the second would otherwise replace the first.
      await writeFile(join(sources, `${document._id}.json`), JSON.stringify(document, stamped, 2), { flag: "wx" });
    }
    await compilePack(sources, join(destination, pack.name));
  }
}
