import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { ACTOR_PACKS } from "../packs/actors";
import { demoWorld } from "../packs/demo/world";
import { FIRST_RUN_PACKS } from "../packs/first-run";
import { ALL_PACKS } from "../packs/srd";
import { ICONS, iconPath, ROLL_ICONS } from "../src/icons";
import { SWITCHES } from "../src/rules/registry";
import { BUILD, DIST, ROOT } from "./paths";
import { copyFiles } from "./steps/files";
import { iconsUsedIn, writeIcons } from "./steps/icons";
import { compilePacks } from "./steps/packs";

const packs = [...ALL_PACKS, ...ACTOR_PACKS, ...FIRST_RUN_PACKS];
const world = demoWorld();
const icons = iconsUsedIn([packs, world, [ICONS, ROLL_ICONS].flatMap(Object.values).map(iconPath)]);

await rm(DIST, { recursive: true, force: true });
await build({ root: ROOT, logLevel: "warn", define: { RULE_SWITCHES: JSON.stringify(SWITCHES) } });
await copyFiles(ROOT, DIST);
await writeIcons(icons, join(DIST, "icons"));
await compilePacks(packs, join(BUILD, "packs"), join(DIST, "packs"));

await mkdir(join(BUILD, "worlds"), { recursive: true });
await writeFile(join(BUILD, "worlds", "demo.json"), JSON.stringify(world, null, 2));

console.log(`Built dist/ with ${packs.length} packs and ${icons.length} icons.`);
