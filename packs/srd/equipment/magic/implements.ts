import { amount, area, boon, HOUR, MINUTE, one, power, save } from "../powers";
import {
  AGAINST_MAGIC,
  charges,
  DAILY,
  gives,
  PROTECTION,
  plusses,
  resists,
  rising,
  spellAttacks,
  type Table,
  THREE,
} from "./table";

const WAND = charges(7, "1d6 + 1");
const STAFF = charges(10, "1d6 + 4");

// biome-ignore format: one item a line
export const WANDS: Table = {
  "Wand of Binding": { ...WAND, casts: [["Hold Person", 2], ["Hold Monster", 5]], cast: { dc: 17 } },
  "Wand of Enemy Detection": { ...WAND, power: power({ seconds: MINUTE }) },
  "Wand of Fear": { ...charges(7, "1d6 + 1", 2), power: power({ ...area("cone", 60), ...save("wis", 15), seconds: MINUTE, grants: [boon("noReactions")], effects: { inflicts: "frightened", saveEnds: "" } }), casts: [["Command"]], cast: { dc: 15 } },
  "Wand of Fireballs": { ...WAND, casts: rising("Fireball", 3, 7), cast: { dc: 15 } },
  "Wand of Lightning Bolts": { ...WAND, casts: rising("Lightning Bolt", 3, 7), cast: { dc: 15 } },
  "Wand of Magic Detection": { ...THREE, casts: [["Detect Magic"]] },
  "Wand of Magic Missiles": { ...WAND, casts: rising("Magic Missile", 1, 7) },
  "Wand of Paralysis": { ...WAND, power: power({ ...one(60), ...save("con", 15), seconds: MINUTE, effects: { inflicts: "paralyzed", saveEnds: "" } }) },
  "Wand of Polymorph": { ...WAND, casts: [["Polymorph"]], cast: { dc: 15 } },
  "Wand of Secrets": THREE,
  "Wand of the War Mage, +1, +2, or +3": plusses(["uncommon", "rare", "veryRare"], (bonus) => ({ name: `Wand of the War Mage +${bonus}`, ...gives(spellAttacks(bonus)) })),
  "Wand of Web": { ...WAND, casts: [["Web"]], cast: { dc: 15 } },
  "Wand of Wonder": WAND,
};

// biome-ignore format: one item a line
export const RODS: Table = {
  "Rod of Alertness": { ...DAILY, ...gives(boon("advantage", "", "check, prc"), boon("advantage", "", "initiative")), power: power({ target: "creatures", range: 60, seconds: 10 * MINUTE, grants: PROTECTION }) },
  "Rod of Rulership": { ...DAILY, power: power({ target: "creatures", range: 120, ...save("wis", 15), seconds: 8 * HOUR, effects: { inflicts: "charmed" } }) },
};

// biome-ignore format: one item a line
export const STAFFS: Table = {
  "Staff of Charming": { ...charges(10, "1d8 + 2"), casts: [["Charm Person"], ["Command"], ["Comprehend Languages"]] },
  "Staff of Fire": { ...STAFF, ...gives(resists("fire")), casts: [["Fireball", 3], ["Burning Hands"], ["Wall of Fire", 4]] },
  "Staff of Frost": { ...STAFF, ...gives(resists("cold")), casts: [["Cone of Cold", 5], ["Fog Cloud"], ["Ice Storm", 4], ["Wall of Ice", 4]] },
  "Staff of Healing": { ...STAFF, casts: [...rising("Cure Wounds", 1, 4), ["Lesser Restoration", 2], ["Mass Cure Wounds", 5]] },
  "Staff of Power": {
    magicBonus: 2, ...charges(20, "2d8 + 4"), ...gives(boon("ac", 2), boon("bonus", 2, "save"), spellAttacks(2)),
    casts: [["Cone of Cold", 5], ["Fireball", 5, 5], ["Globe of Invulnerability", 6], ["Hold Monster", 5], ["Levitate", 2], ["Lightning Bolt", 5, 5], ["Magic Missile"], ["Ray of Enfeeblement"], ["Wall of Force", 5]],
    strikes: [{ amounts: [amount("1d6", "force")] }],
  },
  "Staff of Striking": { magicBonus: 3, ...STAFF, strikes: [1, 2, 3].map((dice) => ({ amounts: [amount(`${dice}d6`, "force")] })) },
  "Staff of Swarming Insects": { rarity: "rare", ...STAFF, casts: [["Insect Plague", 5], ["Giant Insect", 4]] },
  "Staff of the Magi": {
    magicBonus: 2, ...charges(50, "4d6 + 2"), ...gives(spellAttacks(2), AGAINST_MAGIC),
    casts: [["Ice Storm", 4], ["Fireball", 7, 7], ["Conjure Elemental", 7], ["Dispel Magic", 3], ["Flaming Sphere", 2], ["Invisibility", 2], ["Knock", 2], ["Lightning Bolt", 7, 7], ["Passwall", 5], ["Plane Shift", 7], ["Telekinesis", 5], ["Wall of Fire", 4], ["Web", 2]],
  },
  "Staff of the Python": { rarity: "uncommon" },
  "Staff of the Woodlands": {
    magicBonus: 2, ...STAFF, ...gives(spellAttacks(2)),
    casts: [["Wall of Thorns", 6], ["Animal Friendship"], ["Awaken", 5], ["Barkskin", 2], ["Locate Animals or Plants", 2], ["Speak with Animals"], ["Speak with Plants", 3]],
  },
  "Staff of Thunder and Lightning": { magicBonus: 2, ...DAILY, power: power({ ...area("line", 120, 0, 5), ...save("dex", 17, "half"), amounts: [amount("9d6", "lightning")] }) },
  "Staff of Withering": { ...THREE, strikes: [{ ...save("con", 15, "full"), seconds: HOUR, amounts: [amount("2d10", "necrotic")], grants: [boon("disadvantage", "", "check/save, str/con")] }] },
};
