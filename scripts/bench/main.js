import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { BUILD } from "../paths.ts";
import { benchTable } from "./table.js";

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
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
