import { cpus } from "node:os";
import { benchFights } from "./fights.ts";
import { benchTable } from "./table.js";

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const line of benchFights()) console.log(line);
for (const line of await benchTable()) console.log(line);
