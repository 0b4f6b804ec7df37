import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SYSTEM_ID } from "../src/icons";
import { BUILD, DIST } from "./paths";
import { zipSystem } from "./release/zip";

const file = join(BUILD, `${SYSTEM_ID}.zip`);
writeFileSync(file, zipSystem(DIST));
console.log(`Wrote ${file}`);
