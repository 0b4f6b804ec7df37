import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";

/** What LevelDB leaves beside a pack's data, and makes again when it opens one. */
const DATABASE_LITTER = /^packs\/[^/]+\/(LOCK|LOG|LOG\.old)$/;

/** Zips what the folder holds, so that system.json is at the root, where Foundry looks for it. */
export function zipSystem(dist: string): Uint8Array {
  const paths = readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dist, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((path) => !DATABASE_LITTER.test(path))
    .sort();
  return zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(join(dist, path))])), { level: 9 });
}
