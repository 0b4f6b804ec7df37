import { declared } from "./table";

/** What several classes have in common. */

import type { Power } from "../../../src/rules/powers/data";
import type { Ability } from "../../../src/rules/vocabulary";
import { around, boon, choose, type Feature, feature, gain, type Offer, power } from "./table";

export const CHA = "@abilities.cha.mod";

export const extraAttack = feature("Extra Attack", "sword-array", {
  sharedFrom: "barbarian",
  boons: [boon("attacks", "2")],
});
// The ranger's text of these two names no level.
export const evasion = feature("Evasion", "avoidance", { sharedFrom: "ranger", boons: [boon("evasion")] });
export const uncannyDodge = feature("Uncanny Dodge", "dodge", { sharedFrom: "ranger", boons: [boon("uncannyDodge")] });
export const landsStride = feature("Land's Stride", "boot-prints", { sharedFrom: "druid" });

// biome-ignore format: one style a line
const STYLES = {
  "Archery": ["bowman", boon("bonus", "2", "attack weapon missile")],
  "Defense": ["chest-armor", boon("ac", "1", "armored")],
  "Dueling": ["fencer", boon("damage", "2", "melee weapon alone !unarmed")],
  "Great Weapon Fighting": ["two-handed-sword", boon("rerollDamage", "2", "melee weapon bothHands")],
  "Protection": ["shield-bash", boon("protection")],
  "Two-Weapon Fighting": ["crossed-sabres", boon("twoWeapons")],
} as const;
type Style = keyof typeof STYLES;

export function fightingStyle(names = Object.keys(STYLES) as Style[]): Offer {
  const styles = names.map((name) => {
    const [icon, benefit] = STYLES[name];
    return feature(`Fighting Style: ${name}`, icon, { sharedFrom: "fighter", boons: [benefit] });
  });
  return choose(1, "feature", styles, "Fighting Style");
}

/** The package has only the first lines of each class's Spellcasting. */
export function spellcasting(owner: string, note: string): Feature {
  return feature("Spellcasting", "spell-book", {
    key: `spellcasting-${owner.toLowerCase()}`,
    srd: [`Spellcasting: ${owner}`],
    note,
  });
}

/** Slots whose levels add up to half the class level, rounded up. */
export const slotRecovery = declared("free", {
  effects: { regainsSlots: Array.from({ length: 10 }, (_, step) => `${2 * step + 1}: ${step + 1}`).join("; ") },
});

export function turning(only: string, ability: Ability, more: { destroys?: string } = {}): Power {
  return power("action", {
    ...around(30),
    ability,
    save: "wis",
    seconds: 60,
    effects: { only, endsOnDamage: "", ...more },
    grants: [boon("noReactions")],
  });
}

export const WARRIOR_TRAINING = [gain("armor", "jack", "hauberk", "shield"), gain("weapon", "simple", "martial")];

/** The rulebook's "Simple Crossbows (Light)" is read both as the property and as the weapon, which a sorcerer starts with. */
export const MAGE_WEAPONS = gain(
  "weapon",
  "simple blade",
  "simple thrown ranged",
  "simple crossbow light",
  "light-crossbow",
  "simple polearm nonlethal",
);

export const CHAINS = ["light-chain", "spiked-chain"];
export const CROSSBOW_OR_SIMPLE = "light-crossbow + 20 quarrel | any simple";
export const POUCH_OR_FOCUS = "component-pouch | arcane-focus";
export const DUNGEONEER_OR_EXPLORER = "dungeoneers-pack | explorers-pack";
export const SHIELD_OR_SECOND_WEAPON = "any martial + shield | any martial + any martial";

export const CHA_AT_LEAST_ONE = "@abilities.cha.atLeastOne";
