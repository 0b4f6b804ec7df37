import { resolve } from "node:path";
import { DIST } from "./paths";
import { linkSystem } from "./release/link";

try {
  const [folder, ...extra] = process.argv.slice(2);
  if (!folder || extra.length > 0) {
    throw new Error("Usage: npm run link -- <Foundry data folder>\nPut the path in quotes if it has spaces.");
  }
  // npm runs scripts from the project's root, and keeps the caller's folder in INIT_CWD.
  const link = linkSystem(DIST, resolve(process.env.INIT_CWD ?? ".", folder));
  console.log(`Linked ${link} to ${DIST}. Restart Foundry to see the system.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
