/** Reads the system's compiled compendium packs. */
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
// @ts-expect-error The package ships no type declarations.
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "../common/types.ts";

export type Packs = Map<string, Data[]>;

function dropKeys(source: Data): Data {
  return JSON.parse(JSON.stringify(source, (key, value) => (key === "_key" ? undefined : value)));
}

/** LevelDB locks and rewrites whatever it opens, so it is given a copy. */
async function readPack(path: string): Promise<Data[]> {
  const scratch = await mkdtemp(join(tmpdir(), "practice-table-"));
  const sources: Data[] = [];
  try {
    await cp(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry(source: Data) {
        if (!source._key.startsWith("!folders!")) sources.push(dropKeys(source));
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return sources;
}

export async function readPacks(dist: string, manifest: Data): Promise<Packs> {
  const packs: Packs = new Map();
  for (const { name, path = `packs/${name}` } of manifest.packs ?? []) {
    const sources = await readPack(join(dist, path)).catch((cause) => {
      throw new Error(`The pack "${name}" could not be read: ${cause.message}`, { cause });
    });
    packs.set(name, sources);
  }
  return packs;
}

/** Only these fields are known to a client before it asks for more. */
export function indexPacks(packs: Packs): Record<string, Data[]> {
  const entry = ({ _id, name, img, type, folder, sort }: Data) => ({ _id, name, img, type, folder, sort });
  return Object.fromEntries([...packs].map(([name, sources]) => [name, sources.map(entry)]));
}
