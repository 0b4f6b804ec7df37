import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { strToU8, zipSync } from "fflate";

/** What LevelDB leaves beside a pack's data, and makes again when it opens one. */
const DATABASE_LITTER = /^packs\/[^/]+\/(LOCK|LOG|LOG\.old)$/;

/** Source maps name the builder's folders, so they stay behind, and no script may ask for one. */
const MAP_COMMENT = /^\/\/# sourceMappingURL=.*$/m;

/** Zips what the folder holds under this manifest, which is at the root, where Foundry looks for it. */
export function zipSystem(dist: string, manifest: string): Uint8Array {
  const paths = readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dist, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((path) => !DATABASE_LITTER.test(path) && !path.endsWith(".map"))
    .sort();
  const read = (path: string) => {
    const bytes = readFileSync(join(dist, path));
    return path.endsWith(".js") ? strToU8(bytes.toString().replace(MAP_COMMENT, "")) : bytes;
  };
  const files = Object.fromEntries(paths.map((path) => [path, read(path)]));
  return zipSync({ ...files, "system.json": strToU8(manifest) }, { level: 9 });
}
