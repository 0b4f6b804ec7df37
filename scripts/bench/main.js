/** `npm run bench` runs every case, and `npm run bench -- turns sheets` only those. */
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { openTable } from "../../tests/browser/support/table.js";
import { BUILD } from "../paths.ts";
import { evening, turns } from "./play.js";
import { scriptSizes } from "./start-up.js";
import { attackOnAuto, eightWeeks, forecastInWorkers, sheets, yearOfDowntime } from "./table.js";

/** Bundled, as the worker is, and in a process of its own, so that its memory and its cold start are its own. */
async function forecastInNode() {
  const outDir = join(BUILD, "bench");
  await build({
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true },
    build: { ssr: join(import.meta.dirname, "forecast.ts"), outDir, emptyOutDir: false },
  });
  return execFileSync(process.execPath, [join(outDir, "forecast.js")], { encoding: "utf8" }).trimEnd();
}

let table;

/** A case that is given the practice table, and yields its lines as it goes. */
const atTable = (bench) => async () => {
  table ??= await openTable();
  for await (const line of bench(table)) console.log(line);
  for (const context of table.browser.contexts()) await context.close();
};

/** One that is given a GM's fresh page of the demo, and resolves to its text. */
const inDemo = (bench) =>
  atTable(async function* () {
    yield bench(await (await table.world("demo")).join("gm"));
  });

const CASES = {
  "start-up": () => console.log(scriptSizes()),
  forecast: async () => console.log(await forecastInNode()),
  workers: inDemo(forecastInWorkers),
  attack: inDemo(attackOnAuto),
  sheets: inDemo(sheets),
  clock: inDemo(eightWeeks),
  downtime: inDemo(yearOfDowntime),
  turns: atTable(turns),
  evening: atTable(evening),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(CASES, name));
if (unknown) {
  console.error(`There is no case "${unknown}". The cases are: ${Object.keys(CASES).join(", ")}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(CASES)) await CASES[name]();
} finally {
  await table?.close();
}
