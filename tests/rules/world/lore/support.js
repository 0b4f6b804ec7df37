import { newSpells } from "../../../../packs/lore/index.ts";
import { camp, hero, ogre, srd } from "../../powers/support.js";

export { buttons, ruling } from "../../arms/support.js";
export * from "../../powers/support.js";

const QUIET = {
  "critical-hits": false,
  "critical-failure": false,
  injuries: false,
  wounds: false,
  "combat-conditions": false,
};

export const spell = (name) => structuredClone(newSpells.documents.find((other) => other.name === name)) ?? srd(name);

/** A wizard with +0 in every ability: at level 5, DC 11 and +3 to hit. The ogre casts as one of level 1. */
export function study(names, { level = 5, rules, foe = {}, className = "Wizard", more = [], own } = {}) {
  const caster = hero(className, level, { ...own, has: [...[names].flat().map(spell), ...more] });
  const gear = ["Mace", ...(foe.gear ?? []), ...(foe.casts ?? []).map(spell)];
  const other = ogre({ ...foe, gear, system: { attributes: { casterLevel: 1 } } });
  return camp(caster, other, { rules: { ...QUIET, spells: true, ...rules } });
}
