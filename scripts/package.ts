import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { BUILD, DIST } from "./paths";
import { releaseFields, ZIP_NAME } from "./release/manifest";
import { zipSystem } from "./release/zip";

const text = { type: "string" } as const;

try {
  const { values } = parseArgs({ options: { tag: text, repository: text, out: text } });
  const built = JSON.parse(readFileSync(join(DIST, "system.json"), "utf8"));
  const manifest = `${JSON.stringify({ ...built, ...releaseFields(values) }, null, 2)}\n`;
  const out = resolve(process.env.INIT_CWD ?? "", values.out ?? BUILD);
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, ZIP_NAME), zipSystem(DIST, manifest));
  writeFileSync(join(out, "system.json"), manifest);
  console.log(`Wrote ${ZIP_NAME} and system.json to ${out}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
