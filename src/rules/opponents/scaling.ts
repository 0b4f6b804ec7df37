import { CHALLENGES, challengeStep } from "./challenge";

/** The book's table of balanced figures ends here. */
export const BUILT_CHALLENGES = CHALLENGES.filter((cr) => cr <= 26);
export const DAMAGE_PER_ATTACK = 10;
export const MOST_ATTACKS = 5;

export const attacksFor = (damage: number): number => Math.min(MOST_ATTACKS, Math.ceil(damage / DAMAGE_PER_ATTACK));

/** A row of Balanced Monster CR Scaling. `hp` is its column for realistic opponents. */
export function scalingAt(cr: number) {
  const step = challengeStep(cr);
  const rank = Math.floor(cr);
  // CR 8 repeats the hit points and damage of CR 7.
  const weight = rank < 8 ? rank + 1 : rank;
  const dc = [9, 10, 10, 11][step] ?? 11 + Math.floor(rank / 2);
  return {
    ac: [12, 12, 13, 13][step] ?? 13 + Math.floor(rank / 3),
    hp: [10, 15, 20, 25][step] ?? Math.min(180, 15 * weight),
    attack: dc - 7,
    damage: [1, 3, 5, 8][step] ?? 5 * weight,
    dc,
    // Its last row keeps the save of the one before.
    save: Math.min(15, dc - 8),
  };
}

export const PEAK_DICE = { human: 20, elf: 18, halfOrc: 25, dwarf: 30 };
/** What is left of the peak, in tenths. */
export const AGES = { prime: 10, past: 9, old: 8 };
const FIRST_DICE = 6;
const DICE_PER_LEGENDARY_ACTION = 2;

/** How many Hit Dice are of its size and how many of its class. A power tier's come on top of the peak. */
export function hitDiceAt(cr: number, race: keyof typeof PEAK_DICE, age: keyof typeof AGES, tier: number) {
  const steps = challengeStep(cr) - challengeStep(1);
  const total = Math.min(FIRST_DICE + steps * (steps > 0 ? 3 : 1), Math.floor((PEAK_DICE[race] * AGES[age]) / 10));
  const gained = Math.max(0, total - FIRST_DICE);
  const ofClass = gained - Math.ceil(gained / 3);
  return { ofSize: total - ofClass, ofClass: ofClass + tier * DICE_PER_LEGENDARY_ACTION };
}

const ABILITY_TIERS = [
  { cr: 9, classLevel: 20, subclassLevel: 20, increase: 2 },
  { cr: 6, classLevel: 17, subclassLevel: 15, increase: 1 },
  { cr: 3, classLevel: 11, subclassLevel: 7, increase: 1 },
  { cr: 1, classLevel: 5, subclassLevel: 0, increase: 0 },
];

export const abilityTierAt = (cr: number) =>
  ABILITY_TIERS.find((tier) => tier.cr <= cr) ?? { cr: 0, classLevel: 0, subclassLevel: 0, increase: 0 };

export const casterLevelAt = (cr: number): number => (cr < 1 ? 1 : 2 + Math.floor((cr - 1) / 2));
