import type { PropertyKey } from "../../rules/vocabulary";
import { lookUp } from "../field";

/** Our keys for the weapons that fifth edition, or dnd5e, names otherwise. */
const RENAMED: Record<string, string> = {
  handcrossbow: "hand-crossbow",
  heavycrossbow: "heavy-crossbow",
  lightcrossbow: "light-crossbow",
  lighthammer: "light-hammer",
  lance: "combat-lance",
  warpick: "foot-warpick",
  "war-pick": "foot-warpick",
  pistol: "wheellock-pistol",
  musket: "matchlock-musket",
};

/** Fifth edition's dice, by our keys. A weapon with any others was edited. */
const USUAL_DICE = {
  "1": "blowgun",
  "1d4": "club dagger light-hammer sickle dart sling whip",
  "1d6": "handaxe javelin mace quarterstaff spear shortbow scimitar shortsword trident hand-crossbow",
  "1d8":
    "greatclub light-crossbow battleaxe flail longsword bastard-sword morningstar rapier foot-warpick warhammer longbow",
  "1d10": "glaive halberd pike heavy-crossbow wheellock-pistol",
  "1d12": "greataxe combat-lance matchlock-musket",
  "2d6": "greatsword maul",
};

export const weaponKey = (name: string): string => lookUp(RENAMED, name) ?? name;

export function usualDice(key: string): string | undefined {
  return Object.entries(USUAL_DICE).find(([, keys]) => keys.split(" ").includes(key))?.[0];
}

/** These would change what a stat block says that the creature can do. */
export const NOT_FOR_NPCS: PropertyKey[] = [
  "twoHanded",
  "versatile",
  "slow",
  "strength",
  "limit",
  "reach",
  "long",
  "weak",
];
