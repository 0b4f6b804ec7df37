import { catalog } from "../../../packs/srd/index.ts";
import { creatureFrom } from "../../../src/rules/actor-source.ts";
import { buildOpponent } from "../../../src/rules/opponents/build.ts";
import { english } from "../support/index.js";

export * from "../powers/support.js";
export { catalog };

export const build = (concept) => buildOpponent(concept, catalog, english);

/** A built opponent with no class abilities and no armor, as a snapshot. */
export const built = (concept) =>
  creatureFrom(build({ name: "Villain", abilities: [], armor: [], weapons: ["mace"], ...concept }).source);

export const PLAIN = { rules: { "critical-hits": false, "critical-failure": false, "melee-properties": false } };
