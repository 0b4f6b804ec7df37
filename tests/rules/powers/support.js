import { catalog } from "../../../packs/srd/index.ts";
import { creature, item, camp as plainCamp } from "../support/index.js";

export * from "../support/index.js";

const TYPES = ["spell", "feature", "equipment", "class", "weapon", "armor"];

/** A compendium item by name, with `changes` laid over its data. */
export function srd(name, changes = {}) {
  const { img: _, ...found } = catalog.find(TYPES, name);
  return { ...found, system: { ...found.system, ...("equipped" in found.system && { equipped: true }), ...changes } };
}

const TRAINED = { traits: { armorProf: ["jack", "hauberk", "cuirass", "shield"] } };

/** One of a class, with only the features and spells that are named in `has`. */
export function hero(className, levels, { has = [], gear = [], ...options } = {}) {
  const items = [
    srd(className, { levels }),
    ...has.map((name) => (name.system ? name : srd(name))),
    ...gear.map((name) => item(name)),
  ];
  return creature(className, { system: TRAINED, ...options, gear: items });
}

/** AC 10, +0 on everything, and no wounds to roll for. */
export const ogre = (options = {}) =>
  creature(options.name ?? "Ogre", { kind: "npc", type: "giant", hp: 100, gear: ["Mace"], ...options });

export function use(table, user, name, targets = [], options = {}) {
  return table.do(
    "usePower",
    { actor: user, item: user.item(name)._id, targets: [targets].flat(), ...options },
    options,
  );
}

export const spent = ({ system }, slot) => system.spells[slot].spent;
export const NO_TABLES = { rules: { "critical-hits": false } };

/** Reactions that a test does not script are declined. */
export function camp(...entries) {
  const options = entries.at(-1).system ? {} : entries.pop();
  return plainCamp(...entries, { automatic: true, ...options });
}

export function fight(...entries) {
  const seated = camp(...entries);
  seated[0].startCombat();
  return seated;
}
