/**
 * One lasting benefit or hindrance: the vocabulary that features, magic items and spells share.
 *
 * `value` may be a ladder such as "2; 9: 3; 16: 4", read at the level of the item's class, or else of the character.
 * A formula in it may use `@level`, which is that same level. `when` lists circumstances that must all hold.
 */
export interface Boon {
  key: BoonKey;
  value: string;
  when: string;
}

/** What each boon takes as its value, with an example. */
export const BOONS = {
  /** Raises a score to at least this, or adds to it. */
  score: ["score", "str 19"],
  scoreBonus: ["score", "con 2"],
  hitPoints: ["number", "@level"],
  /** Attacks in the Attack action. The highest counts. */
  attacks: ["number", "2"],
  darkvision: ["number", "60"],
  /** Feet of bright light, and of dim light beyond it. */
  light: ["light", "20 20"],
  saveProficiency: ["abilities", "wis"],
  /** One spell slot of this level, under the rule High Magic. */
  spellSlot: ["number", "4"],
  ac: ["number", "1"],
  /** Stands in for the 10 while no armor is worn. Dexterity is added, and the best one counts. */
  baseAc: ["number", "10 + @abilities.con.mod"],
  leastAc: ["number", "16"],
  speed: ["number", "10"],
  doubleSpeed: ["none", ""],
  halfSpeed: ["none", ""],
  resistance: ["damageTypes", "fire"],
  immunity: ["damageTypes", "poison"],
  vulnerability: ["damageTypes", "fire"],
  conditionImmunity: ["conditions", "charmed"],
  /** These five act on the d20 rolls that `when` names. A bonus may have dice, and may be negative. */
  advantage: ["none", ""],
  disadvantage: ["none", ""],
  bonus: ["formula", "1d4"],
  /** A d20 of this or less is rolled again, or counts as this. */
  lucky: ["number", "1"],
  leastRoll: ["number", "10"],
  /** On checks that add no proficiency. */
  halfProficiency: ["rounding", "down"],
  /** Added to the hits that `when` names, and with `spell` or a spell's key to a spell's damage. Untyped, it is the weapon's. */
  damage: ["damage", "1d8 radiant"],
  /** The lowest d20 that is a critical hit. */
  criticalRange: ["number", "19"],
  criticalDice: ["number", "1"],
  /** Damage dice of this or less are rolled again. */
  rerollDamage: ["number", "2"],
  /** The off-hand attack keeps its ability modifier. */
  twoWeapons: ["none", ""],
  /** Its hits count as magical. */
  magicStrikes: ["none", ""],
  /** The die of unarmed strikes and monk weapons, which may also use Dexterity. */
  martialArts: ["formula", "1d4"],
  divineSmite: ["none", ""],
  /** A reaction, with a shield: an attack on an ally has disadvantage. */
  protection: ["none", ""],
  evasion: ["none", ""],
  uncannyDodge: ["none", ""],
  /** A reaction that takes this off the hits that `when` names. */
  deflection: ["formula", "1d10 + @abilities.dex.mod + @level"],
  /** Drops to 1 hit point in place of 0, for one of its item's uses. From a spell, that ends the spell. */
  relentless: ["none", ""],
  /** Hit points regained as each of its turns starts, unless it has none, or took a type of damage that `when` rules out. */
  regeneration: ["number", "10"],
  /** Hit points regained every ten minutes, unless it has none. */
  slowRegeneration: ["formula", "1d6"],
  /** On a weapon: with a turn's first attack, up to this much moves from its attack and damage rolls to AC. */
  shiftsBonus: ["number", "3"],
  /** The heads that it starts with. It has an attack for each, and dies with the last. */
  heads: ["number", "5"],
  /** This much damage in one turn costs a head. */
  headLoss: ["number", "25"],
  /** As its turn ends two heads replace each that fell, and each heals this. A type of damage that `when` rules out stops it. */
  headRegrowth: ["number", "10"],
  /** A reaction for each head. With "opportunity", all but one are for those attacks alone. */
  headReactions: ["none", ""],
  /** A turn that starts at this many hit points or fewer sends it berserk, one time in six. */
  berserk: ["number", "60"],
  /** A failed save against a power or damage may be turned into a success, for one of its item's uses. */
  legendaryResistance: ["none", ""],
  /** Added to what a spell of 1st level or higher heals. It may use `@slot`. */
  healingBonus: ["number", "2 + @slot"],
  /** A cantrip that is saved against still deals half. */
  potentCantrips: ["none", ""],
  /** Its bearer can neither cast nor concentrate. */
  noSpells: ["none", ""],
  /** The item with this key also recovers in a short rest. */
  shortRecovery: ["key", "bardic-inspiration"],
  /** The spell with this key does nothing to its bearer. */
  spellImmunity: ["key", "magic-missile"],
  /** One more weapon attack in each of its turns, once its action is spent. */
  hastened: ["none", ""],
  /** The power that grants it ends with a turn by which its bearer has neither attacked nor been hurt since the last. */
  endsIdle: ["none", ""],
  neverIdle: ["none", ""],
  /** A failed save against a power or damage may be rolled again, for one of its item's uses. */
  rerollSave: ["none", ""],
  noReactions: ["none", ""],
  noHealing: ["none", ""],
} as const;
export type BoonKey = keyof typeof BOONS;
export const BOON_KEYS = Object.keys(BOONS) as BoonKey[];

/**
 * The words of a boon's `when`, which may also name an ability, a skill, a damage type, a school of magic, the other
 * creature's type, or a weapon's or spell's key. "str/con" means either, and "!heavyArmor" the opposite.
 */
// biome-ignore format: one kind of circumstance a line
export const CIRCUMSTANCES = [
  // The roll. "attacked" is an attack on the bearer, and an initiative roll is also a Dexterity check.
  "attack", "attacked", "check", "save", "initiative", "proficient",
  // What a save is against. A resistance may also ask for "magic", and for these two metals.
 "adamantine", "silvered",
  "fear", "charm", "poison", "disease", "magic", "concentration", "death",
  // The attack. "ranged" includes a thrown weapon and "missile" does not; "alone" is one weapon, in one hand.
  "melee", "ranged", "missile", "weapon", "spell", "unarmed", "bothHands", "alone", "opportunity",
  // A Finesse or ranged weapon, with advantage or an ally beside the target, and no disadvantage.
  "sneak",
  // The target has lost hit points; it bears the mark of the same spell; it is the one who laid the boon.
  "wounded", "marked", "caster",
  // The attack has advantage; an ally is beside its target. A condition's key asks whether the target has it.
 "advantage", "allyBeside",
  // The attack's d20 shows 20. The dice that this adds are not doubled.
  "twenty",
 // What is resisted or saved against has an area; it covers 20 feet square or can take ten creatures.
 "area", "wide",
 // The bearer has half of its hit points or fewer.
 "bloodied",
// What the bearer wears.
  "armored", "heavyArmor", "shield",
  // Once in each turn; only the next time, which ends the spell; a switch in the roll's window, which starts off.
  "once", "next", "sometimes",
] as const;

/** The step of a ladder that holds at a level. Empty below its first step. */
export function rung(ladder: string, level: number): string {
  let found = "";
  for (const step of ladder.split(";")) {
    const [, from = "0", value = step] = /^\s*(\d+)\s*:(.*)$/.exec(step) ?? [];
    if (Number(from) <= level) found = value.trim();
  }
  return found;
}

/** The same with `@level` worked out, for a creature whose own level is not the one that is meant. */
export function fixedAt(ladder: string, level: number): string {
  return rung(ladder, level).replace(/(?:(\d+)\s*[*×]\s*)?@level\b/g, (_, times = 1) => String(Number(times) * level));
}
