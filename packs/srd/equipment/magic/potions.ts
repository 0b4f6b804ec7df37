import { capitalized } from "../../../documents";
import { amount, boon, type Does, draught, HOUR, healingDraught, MINUTE, power } from "../powers";
import { type Figures, GIANTS, type Rarity, RESISTED, resists, type Table } from "./table";

const lasts = (seconds: number, does: Does = {}): Figures => ({ power: draught({ seconds, ...does }) });
/** The drinker is under a spell, with no need to concentrate. */
const bestows = (spell: string, seconds: number): Figures => ({
  casts: [[spell]],
  cast: { target: "creatures", count: 1, range: 5, seconds, concentration: false },
});

const HEALING: [kind: string, formula: string, rarity: Rarity][] = [
  ["Greater", "4d4 + 4", "uncommon"],
  ["Superior", "8d4 + 8", "rare"],
  ["Supreme", "10d4 + 20", "veryRare"],
];
const strengthRarity = (score: number): Rarity =>
  score < 23 ? "uncommon" : score < 27 ? "rare" : score < 29 ? "veryRare" : "legendary";

/** The common potion of healing is among the gear. */
// biome-ignore format: one item a line
export const POTIONS: Table = {
  "Oil of Etherealness": { icon: "oil-can", ...lasts(HOUR, { activation: "time", minutes: 10 }) },
  "Oil of Sharpness": { icon: "oil-can", ...lasts(HOUR, { activation: "time", minutes: 1 }) },
  "Oil of Slipperiness": { icon: "oil-can", ...lasts(8 * HOUR, { activation: "time", minutes: 10 }) },
  "Philter of Love": { icon: "heart-bottle" },
  "Potion of Animal Friendship": lasts(HOUR),
  "Potion of Climbing": lasts(HOUR, { grants: [boon("advantage", "", "check, ath, sometimes")] }),
  "Potion of Flying": lasts(HOUR),
  "Potion of Gaseous Form": bestows("Gaseous Form", HOUR),
  "Potion of Giant Strength": { variants: Object.entries(GIANTS).map(([giant, score]) => ({ name: `Potion of ${giant} Giant Strength`, rarity: strengthRarity(score), ...lasts(HOUR, { grants: [boon("score", `str ${score}`)] }) })) },
  "Potion of Healing": { icon: "health-potion", variants: HEALING.map(([kind, formula, rarity]) => ({ name: `Potion of ${kind} Healing`, rarity, power: healingDraught(formula) })) },
  "Potion of Heroism": lasts(HOUR, { amounts: [amount("10", "temphp")], grants: [boon("bonus", "1d4", "attack/save")] }),
  "Potion of Invisibility": lasts(HOUR, { effects: { inflicts: "invisible", endsOnAttack: "" } }),
  "Potion of Poison": { icon: "poison-bottle", power: draught({ amounts: [amount("3d6", "poison")], save: "con", dc: 13, onSave: "full", effects: { inflicts: "poisoned", until: "dispelled" } }) },
  "Potion of Resistance": { variants: RESISTED.map((type) => ({ name: `Potion of ${capitalized(type)} Resistance`, ...lasts(HOUR, { grants: [resists(type)] }) })) },
  "Potion of Speed": bestows("Haste", MINUTE),
  "Potion of Water Breathing": lasts(HOUR),
};

const SCROLL_LEVELS: [level: string, rarity: Rarity, dc: number][] = [
  ["Cantrip", "common", 13],
  ["1st Level", "common", 13],
  ["2nd Level", "uncommon", 13],
  ["3rd Level", "uncommon", 15],
  ["4th Level", "rare", 15],
  ["5th Level", "rare", 17],
  ["6th Level", "veryRare", 17],
  ["7th Level", "veryRare", 18],
  ["8th Level", "veryRare", 18],
  ["9th Level", "legendary", 19],
];

export const SCROLLS: Table = {
  "Spell Scroll": {
    variants: SCROLL_LEVELS.map(([level, rarity, dc]) => ({
      name: `Spell Scroll (${level})`,
      rarity,
      power: power({ target: "none", dc, toHit: dc - 8 }),
    })),
  },
};
