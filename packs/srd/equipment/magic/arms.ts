import { capitalized } from "../../../documents";
import { amount, area, boon, MINUTE, one, power, save } from "../powers";
import { AGAINST_MAGIC, charges, DAILY, gives, plusses, RESISTED, resists, type Table, THREE } from "./table";

const SLASHING_SWORDS = ["Scimitar", "Broadsword", "Longsword", "Greatsword"];
const SWORDS = ["Shortsword", "Rapier", ...SLASHING_SWORDS];
const AXES = ["Handaxe", "Battleaxe", "Greataxe"];
// biome-ignore format: a list
const USUAL_WEAPONS = [...SWORDS, ...AXES, "Dagger", "Mace", "Warhammer", "Maul", "Quarterstaff", "Spear", "Halberd", "Shortbow", "Longbow", "Hand Crossbow", "Light Crossbow", "Heavy Crossbow"];
const METAL_ARMOR = [
  "Chain Shirt",
  "Scale Mail",
  "Breastplate",
  "Half Plate",
  "Chainmail",
  "Splint Mail",
  "Full Plate",
];
const PLATE = ["Full Plate"];
const SHIELD = ["Shield"];

// biome-ignore format: a list
const DRAGONS = { Black: "acid", Blue: "lightning", Brass: "fire", Bronze: "lightning", Copper: "acid", Gold: "fire", Green: "poison", Red: "fire", Silver: "cold", White: "cold" };

const extra = (damage: string, when: string) => boon("damage", damage, when);

/** In a name, "*" stands for the base. */
// biome-ignore format: one item a line
export const WEAPONS: Table = {
  "Ammunition, +1, +2, or +3": { bases: ["Arrow", "Quarrel", "Sling Pellet"], quantity: 1, ...plusses(["uncommon", "rare", "veryRare"], (bonus) => ({ name: `* +${bonus}` })) },
  "Arrow of Slaying": { bases: ["Arrow"], quantity: 1 },
  "Berserker Axe": { name: "Berserker *", bases: AXES, magicBonus: 1, ...gives(boon("hitPoints", "@level")) },
  "Dagger of Venom": { bases: ["Dagger"], magicBonus: 1, ...DAILY, power: power({ activation: "free", ...one(60), ...save("con", 15), seconds: MINUTE, amounts: [amount("2d10", "poison")], effects: { inflicts: "poisoned" } }) },
  "Dancing Sword": { name: "Dancing *", bases: SWORDS },
  Defender: { name: "Defender *", bases: SWORDS, magicBonus: 3, ...gives(boon("shiftsBonus", 3)) },
  "Dragon Slayer": { name: "Dragon Slayer *", bases: SWORDS, magicBonus: 1, own: [extra("3d6", "dragon")] },
  "Dwarven Thrower": { bases: ["Warhammer"], magicBonus: 3, gains: ["thrown"], range: { normal: 20, long: 60 }, own: [extra("1d8", "ranged"), extra("1d8", "ranged, giant")] },
  "Flame Tongue": { name: "Flame Tongue *", icon: "sparkling-sabre", bases: SWORDS, extraDamage: { formula: "2d6", type: "fire" }, ...gives(boon("light", "40 40")) },
  "Frost Brand": { name: "Frost Brand *", icon: "shard-sword", bases: SWORDS, extraDamage: { formula: "1d6", type: "cold" }, ...gives(resists("fire")) },
  "Giant Slayer": { name: "Giant Slayer *", bases: [...AXES, ...SWORDS], magicBonus: 1, own: [extra("2d6", "giant")], power: power({ activation: "hit", ...one(5), ...save("str", 15), effects: { only: "giant", inflicts: "prone" } }) },
  "Hammer of Thunderbolts": { bases: ["Maul"], magicBonus: 1, ...charges(5, "1d4 + 1"), power: power({ activation: "free", target: "creatures", ...save("con", 17), effects: { inflicts: "stunned", until: "casterTurnEnd" } }) },
  "Holy Avenger": { name: "Holy Avenger *", icon: "winged-sword", bases: SWORDS, magicBonus: 3, own: [extra("2d10 radiant", "fiend/undead")], ...gives(AGAINST_MAGIC) },
  "Javelin of Lightning": { bases: ["Javelin"], ...DAILY, power: power({ activation: "free", ...area("line", 120, 0, 5), ...save("dex", 13, "half"), amounts: [amount("4d6", "lightning")] }) },
  "Luck Blade": { name: "Luck Blade *", bases: SWORDS, magicBonus: 1, ...gives(boon("bonus", 1, "save")) },
  "Mace of Disruption": { bases: ["Mace"], own: [extra("2d6 radiant", "fiend/undead")], ...gives(boon("light", "20 20")), power: power({ activation: "hit", ...one(5), ...save("wis", 15), effects: { only: "fiend, undead", hitPointsAtMost: "25", kills: "", inflictsOnSave: "frightened", until: "casterTurnEnd" } }) },
  "Mace of Smiting": { bases: ["Mace"], magicBonus: 1, own: [boon("bonus", 2, "attack, construct"), extra("2", "construct"), extra("2d6", "twenty, !construct"), extra("4d6", "twenty, construct")], power: power({ activation: "hit", ...one(5), effects: { onTwenty: "", only: "construct", hitPointsAtMost: "25", kills: "" } }) },
  "Mace of Terror": { bases: ["Mace"], ...THREE, power: power({ target: "creatures", range: 30, ...save("wis", 15), seconds: MINUTE, grants: [boon("noReactions")], effects: { inflicts: "frightened", saveEnds: "" } }) },
  "Nine Lives Stealer": { name: "Nine Lives Stealer *", bases: SWORDS, magicBonus: 2 },
  Oathbow: { bases: ["Longbow"] },
  "Rod of Lordly Might": { bases: ["Mace"], magicBonus: 3 },
  "Scimitar of Speed": { bases: ["Scimitar"], magicBonus: 2, power: power({ activation: "bonus", ...one(5), effects: { strikes: "1 weapon" } }) },
  "Sun Blade": { icon: "energy-sword", bases: ["Longsword"], magicBonus: 2, gains: ["finesse"], damage: { formula: "1d10", types: ["radiant"] }, own: [extra("1d8 radiant", "undead")], ...gives(boon("light", "15 15")) },
  "Sword of Life Stealing": { name: "* of Life Stealing", bases: SWORDS, power: power({ activation: "hit", ...one(5), amounts: [amount("3d6", "necrotic")], effects: { onTwenty: "", joinsBlow: "", except: "construct, undead", siphons: "rolled" } }) },
  "Sword of Sharpness": { name: "* of Sharpness", bases: SLASHING_SWORDS },
  "Sword of Wounding": { name: "* of Wounding", bases: SWORDS },
  "Trident of Fish Command": { bases: ["Trident"], ...THREE, casts: [["Dominate Beast"]], cast: { dc: 15 } },
  "Vicious Weapon": { name: "Vicious *", bases: [...SWORDS, "Dagger", "Battleaxe", "Mace", "Longbow"], own: [extra("2d6", "twenty")] },
  "Vorpal Sword": { name: "Vorpal *", bases: SLASHING_SWORDS, magicBonus: 3 },
  "Weapon, +1, +2, or +3": { bases: USUAL_WEAPONS, ...plusses(["uncommon", "rare", "veryRare"], (magicBonus) => ({ name: `* +${magicBonus}`, magicBonus })) },
};

// biome-ignore format: one item a line
export const ARMOR: Table = {
  "Adamantine Armor": { name: "Adamantine *", bases: METAL_ARMOR, material: "adamantine" },
  "Animated Shield": { bases: SHIELD },
  "Armor, +1, +2, or +3": { bases: ["Leather Tunic", "Boiled Leather", "Hide Tunic", ...METAL_ARMOR], ...plusses(["rare", "veryRare", "legendary"], (magicBonus) => ({ name: `* +${magicBonus}`, magicBonus })) },
  "Armor of Invulnerability": { bases: PLATE },
  "Armor of Resistance": { bases: ["Boiled Leather", "Breastplate", "Full Plate"], variants: RESISTED.map((type) => ({ name: `* of ${capitalized(type)} Resistance`, ...gives(resists(type)) })) },
  "Armor of Vulnerability": { bases: PLATE },
  "Arrow-Catching Shield": { bases: SHIELD, ...gives(boon("bonus", -2, "attacked, ranged")) },
  "Demon Armor": { bases: PLATE, magicBonus: 1 },
  "Dragon Scale Mail": { bases: ["Scale Mail"], magicBonus: 1, variants: Object.entries(DRAGONS).map(([color, type]) => ({ name: `${color} Dragon Scale Mail`, ...gives(resists(type)) })) },
  "Dwarven Plate": { bases: PLATE, magicBonus: 2 },
  "Elven Chain": { bases: ["Chain Shirt"], magicBonus: 1 },
  "Glamoured Studded Leather Armor": { bases: ["Boiled Leather"], magicBonus: 1 },
  "Mithral Armor": { name: "Mithral *", bases: METAL_ARMOR, material: "mithral", strength: 0, loses: ["noisy", "cumbersome"] },
  "Plate Armor of Etherealness": { bases: PLATE },
  "Shield of Missile Attraction": { bases: SHIELD },
  "Spellguard Shield": { bases: SHIELD, ...gives(AGAINST_MAGIC, boon("disadvantage", "", "attacked, spell")) },
};
