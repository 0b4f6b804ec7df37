import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** A script of the build, and all that it imports before it can run. */
export function withImports(file, found = new Set()) {
  found.add(file);
  for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from|import)\s*"(\.[^"]+)"/g)) {
    const other = join(dirname(file), path);
    if (!found.has(other)) withImports(other, found);
  }
  return found;
}

export const kilobytesGzipped = (files) =>
  [...files].reduce((total, file) => total + gzipSync(readFileSync(file)).length, 0) / 1000;
