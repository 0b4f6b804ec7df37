import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../paths.ts";

/** A script of the build, and all that it imports before it can run. */
function withImports(file, found = new Set()) {
  found.add(file);
  for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from|import)\s*"(\.[^"]+)"/g)) {
    const other = join(dirname(file), path);
    if (!found.has(other)) withImports(other, found);
  }
  return found;
}

const kilobytesGzipped = (files) =>
  [...files].reduce((total, file) => total + gzipSync(readFileSync(file)).length, 0) / 1000;

export function scriptSizes() {
  const atStartUp = withImports(join(DIST, "grit-and-glory.js"));
  const play = readdirSync(join(DIST, "scripts")).find((name) => /^play-.*js$/.test(name));
  const inPlay = withImports(join(DIST, "scripts", play), new Set(atStartUp));
  const line = (when, files) =>
    `Script loaded ${when}: ${kilobytesGzipped(files).toFixed(0)} KB minified and gzipped, in ${files.size} files`;
  return [line("at start-up", atStartUp), line("in all, once a fight is played", inPlay)].join("\n");
}
