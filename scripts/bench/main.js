import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { BUILD, DIST } from "../paths.ts";
import { kilobytesGzipped, withImports } from "./start-up.js";
import { benchTable } from "./table.js";

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
const atStartUp = withImports(join(DIST, "grit-and-glory.js"));
const scripts = readdirSync(join(DIST, "scripts")).filter((name) =>
  /^(sweep|doings|card-element|tracker-workings|creature-workings)-.*js$/.test(name),
);
const inPlay = scripts.reduce((found, name) => withImports(join(DIST, "scripts", name), found), new Set(atStartUp));
for (const [when, files] of [
  ["at start-up", atStartUp],
  ["in all, once a fight is played", inPlay],
])
  console.log(
    `Script loaded ${when}: ${kilobytesGzipped(files).toFixed(0)} KB minified and gzipped, in ${files.size} files`,
  );
// Bundled, as the worker is, and in a process of its own, so that its memory and its cold start are its own.
const outDir = join(BUILD, "bench");
await build({
  configFile: false,
  logLevel: "warn",
  ssr: { noExternal: true },
  build: { ssr: join(import.meta.dirname, "forecast.ts"), outDir },
});
execFileSync(process.execPath, [join(outDir, "forecast.js")], { stdio: "inherit" });
for (const line of await benchTable()) console.log(line);
