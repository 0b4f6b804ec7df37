import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "..");
/** The system, as Foundry loads it. */
export const DIST = join(ROOT, "dist");
/** Everything else that is generated. */
export const BUILD = join(ROOT, "build");
