/** Imports each sample in a folder and compares it with `expected.json`, which lies in that folder or the one above. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import "../english";
import { actorFaults } from "./actors";
import { statBlockFaults } from "./statblocks";

/** Each kind of sample has its own subfolder, and a check that lists what is wrong with one file. */
const KINDS = { actors: actorFaults, statblocks: statBlockFaults };

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

const given = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? stop("Usage: npm run test:samples -- <folder>"));
const root = [given, dirname(given)].find((folder) => existsSync(join(folder, "expected.json")));
if (!root || !existsSync(given)) stop(`${given} is not a folder with an expected.json in it or above it.`);
const expected = JSON.parse(readFileSync(join(root, "expected.json"), "utf8"));

let [passed, failed] = [0, 0];
for (const [kind, faultsOf] of Object.entries(KINDS)) {
  if (root !== given && basename(given) !== kind) continue;
  const present = existsSync(join(root, kind)) ? readdirSync(join(root, kind)).map((name) => `${kind}/${name}`) : [];
  for (const file of new Set([...present, ...Object.keys(expected).filter((key) => key.startsWith(`${kind}/`))])) {
    let faults: string[];
    try {
      faults = faultsOf(readFileSync(join(root, file), "utf8"), expected[file] ?? {});
    } catch (error) {
      faults = [String(error)];
    }
    console.log(`${faults.length > 0 ? "FAIL" : "ok  "} ${file}${expected[file] ? "" : " (no expected values)"}`);
    for (const fault of faults) console.log(`     ${fault}`);
    if (faults.length > 0) failed++;
    else passed++;
  }
}
console.log(`${passed} passed, ${failed} failed`);
if (failed > 0 || passed === 0) process.exitCode = 1;
