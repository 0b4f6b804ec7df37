import type { Boon } from "../boons/vocabulary";
import { blankBasics, type ItemBasics, type Ruled } from "../item-basics";
import { type Ability, DAMAGE_TYPES, type SpellComponent } from "../vocabulary";

/** "hit" follows a weapon's hit: by itself on a weapon, and as a button on a feature. "time" takes `minutes`.
 * "legendary" comes outside its user's turn, and is paid from a pool. */
export const ACTIVATIONS = [
  "none",
  "action",
  "bonus",
  "reaction",
  "attack",
  "free",
  "hit",
  "time",
  "legendary",
] as const;
export const TARGETINGS = ["self", "creatures", "area", "none"] as const;
export const AREA_SHAPES = ["sphere", "cylinder", "cube", "cone", "line"] as const;
export const POWER_ATTACKS = ["none", "melee", "ranged"] as const;
/** What a successful save leaves of the damage. It always averts the rest. */
export const ON_SAVE = ["none", "half", "full"] as const;
export const AMOUNT_TYPES = [...DAMAGE_TYPES, "healing", "temphp"] as const;
export type AmountType = (typeof AMOUNT_TYPES)[number];
/** "again" is each repeat of a power that `repeats`, and "later" the end of each of the target's turns while it lasts. */
export const TIMINGS = ["always", "first", "again", "later"] as const;
export const RECOVERIES = ["none", "turn", "short", "long", "day", "recharge4", "recharge5", "recharge6"] as const;
export const SCHOOLS = [
  "abjuration",
  "conjuration",
  "divination",
  "enchantment",
  "evocation",
  "illusion",
  "necromancy",
  "transmutation",
] as const;
/** An innate spell takes no slot, only its own uses where it has a limit. */
export const PREPARATIONS = ["prepared", "unprepared", "always", "innate"] as const;
export const FEATURE_KINDS = ["class", "race", "background", "feat", "other"] as const;

/**
 * Formulas may use `@mod` (the power's ability), `@slot` (the level cast at), `@level` (of the item's class) and
 * `@spent` (see `variableCost`), also multiplied as in `5 * @slot`. They may be ladders, as boons' values are; a spell's are
 * read at the level cast, and a cantrip's at its caster's.
 */
export interface Amount {
  formula: string;
  /** With several, the user picks one. */
  types: AmountType[];
  /** Added for each slot level above the spell's own, or for a cantrip at levels 5, 11 and 17. */
  scaling: string;
  when: (typeof TIMINGS)[number];
}

/** All else that a power can do, with an example of its value. In a value, "a/b" lets the user pick one. */
export const POWER_EFFECTS = {
  /** Conditions, for as long as the power lasts. Prone stays until its bearer stands. */
  inflicts: "paralyzed",
  /** Conditions for a target that makes its save, and for no other. */
  inflictsOnSave: "frightened",
  /** In place of `seconds`: turnStart, turnEnd (the target's next), casterTurnStart, casterTurnEnd, rest or dispelled. */
  until: "casterTurnEnd",
  /** The target saves again at the end of each of its turns. The value may name an ability for that save. */
  saveEnds: "",
  endsOnDamage: "",
  /** It ends when its bearer attacks or casts a spell. */
  endsOnAttack: "",
  /** It ends when its bearer falls unconscious. */
  endsUnconscious: "",
  /** The boons go to the user, and the target only bears the mark that their `marked` reads. */
  marks: "",
  /** Rays or darts, shared among the targets. Each deals the amounts. */
  shots: "3",
  /** One more shot, or one more target, wherever `scaling` would be added. */
  moreShots: "",
  moreTargets: "",
  /** `scaling` counts only for every so many levels. */
  scalesEvery: "2",
  /** While it lasts it can be used again with no slot, for: action, bonus or free. */
  repeats: "bonus",
  /** Its first use only sets it running: no attack is made and no save called for until it is used again. */
  waits: "",
  halfOnMiss: "",
  /** On a weapon: the save comes first, and a failure adds the amounts to the hit itself. Nothing else follows. */
  joinsBlow: "",
  /** On a weapon: it follows only a natural 20, and its dice are not doubled. */
  onTwenty: "",
  /** With `joinsBlow`: the user gains this many temporary hit points, or with "rolled" as many as the amounts came to. */
  siphons: "rolled",
  /** Its damage leaves 1 hit point. */
  spares: "",
  /** The user regains half of the damage rolled. */
  drains: "",
  /** The user regains all of the damage that is taken. */
  drainsAll: "",
  /** The user regains this when it `kills`. */
  feeds: "3d6",
  /** The first amount is a pool of hit points that takes the weakest targets first, and harms nobody. */
  pool: "",
  /** It acts only on a target with this many hit points or fewer. */
  hitPointsAtMost: "100",
  /** Steps of hit points, conditions or "dead", and seconds. A target suffers the lowest step that it is within. */
  byHitPoints: "20 dead, 50 deafened 60",
  /** The user picks an ability, and the boons hold for that alone. With `amountsWith`, the amounts come only with that pick. */
  picksAbility: "str/dex/con",
  amountsWith: "con",
  /** Creature types. */
  only: "humanoid",
  except: "undead, construct",
  /** It passes over a creature that is immune to this condition. */
  unlessImmune: "charmed",
  /** It acts only on a target with this condition. */
  onlyWhile: "charmed",
  kills: "",
  /** The target's mundane metal armor or shield loses 1 AC. */
  rusts: "",
  /** Its user grapples the target, which escapes against this DC. With `restrains`, that grapple also restrains. */
  grapples: "13",
  restrains: "",
  /** An extra Wound Risk, Open Wound or Injury Token, of this damage type. */
  woundRisk: "slashing",
  openWound: "piercing",
  injuryToken: "bludgeoning",
  cures: "blinded/deafened/diseased/paralyzed/poisoned",
  easesExhaustion: "1",
  /** It is healing magic of this level for injuries and wounds. A spell that heals is so already, at the level cast. */
  mends: "1",
  /** Closes every wound, and takes away the closed ones. */
  regenerates: "",
  stabilizes: "",
  /** Brings the dead back with this many hit points, or "full". */
  revives: "1",
  /** The user says how many uses to spend, which is `@spent`. */
  variableCost: "",
  /** The user has its action again this turn. */
  extraAction: "",
  /** Makes attacks, shared among the targets: "2 unarmed", "1 weapon", or by weapons' keys "1 bite, 2 claw/2 longbow". */
  strikes: "2 unarmed",
  /** The count of its `strikes` is that of its user's heads. */
  eachHead: "",
  /** It is offered as a reaction when its user is hit, and its AC counts against that hit. */
  parries: "",
  /** Cover adds nothing to its Dexterity save. */
  ignoresCover: "",
  /** Its user cannot be its target. */
  notSelf: "",
  /** It kills a target of this challenge rating or lower. */
  destroys: "0.5",
  /** Out of combat, its user regains slots of up to 5th level whose levels add up to this, or with "pact" all pact slots. */
  regainsSlots: "2",
  /** Its uses buy slots, and slots buy its uses. */
  tradesSlots: "",
} as const;
export type PowerEffectKey = keyof typeof POWER_EFFECTS;
export const POWER_EFFECT_KEYS = Object.keys(POWER_EFFECTS) as PowerEffectKey[];

/** What using a spell, a feature or an item does. With the activation "none" there is nothing to use. */
export interface Power {
  activation: (typeof ACTIVATIONS)[number];
  minutes: number;
  /** Feet. 5 is touch, and 0 is the user or an area that starts there. */
  range: number;
  target: (typeof TARGETINGS)[number];
  /** The most creatures, or 0 for any number. */
  count: number;
  /** `size` is a radius, a side or a length. */
  area: { shape: (typeof AREA_SHAPES)[number]; size: number; width: number };
  /** "auto" is the spellcasting ability. */
  ability: Ability | "auto";
  attack: (typeof POWER_ATTACKS)[number];
  save: Ability | "none";
  onSave: (typeof ON_SAVE)[number];
  /** Fixed figures, as a wand or a monster has. Left null, they follow from the ability and proficiency. */
  dc: number | null;
  toHit: number | null;
  /** How long it lasts. 0 is an instant. */
  seconds: number;
  concentration: boolean;
  amounts: Amount[];
  effects: { key: PowerEffectKey; value: string }[];
  /** Laid on its targets for as long as it lasts. Formulas are worked out with the user's figures. */
  grants: Boon[];
}

export interface Limit {
  /** A formula or a ladder. Empty, there is no limit. A formula gives at least 1. */
  max: string;
  per: (typeof RECOVERIES)[number];
  /** How many come back. Empty, they all do. */
  regains: string;
  /** The key of another item whose uses it spends, such as "ki". */
  pool: string;
  cost: number;
}

export interface Usable {
  power: Power;
  limit: Limit;
  used: number;
}

export interface SpellData extends ItemBasics, Ruled, Usable {
  level: number;
  school: (typeof SCHOOLS)[number];
  components: SpellComponent[];
  materials: string;
  ritual: boolean;
  /** The keys of the classes whose lists it is on. */
  lists: string[];
  /** The key of the class that its owner casts it with. Empty, it is the first class that can. */
  class: string;
  preparation: (typeof PREPARATIONS)[number];
  /** The level that an innate spell is cast at, where that is above its own. */
  castAt: number;
}

export interface FeatureData extends ItemBasics, Ruled, Usable {
  kind: (typeof FEATURE_KINDS)[number];
  /** The key of the class whose level its ladders read. */
  class: string;
  boons: Boon[];
  /** What it takes to choose it: a level in its class, ability scores such as "str 13", and keys of other items. */
  requires: { level: number; scores: string; items: string[] };
}

export const SLOT_KEYS = [
  "spell1",
  "spell2",
  "spell3",
  "spell4",
  "spell5",
  "spell6",
  "spell7",
  "spell8",
  "spell9",
  "pact",
] as const;
export type SlotKey = (typeof SLOT_KEYS)[number];
/** `override` replaces what the classes give. */
export type Slots = Record<SlotKey, { spent: number; override: number | null }>;

export function blankPower(): Power {
  return {
    activation: "none",
    minutes: 0,
    range: 0,
    target: "self",
    count: 0,
    area: { shape: "sphere", size: 0, width: 0 },
    ability: "auto",
    attack: "none",
    save: "none",
    onSave: "none",
    dc: null,
    toHit: null,
    seconds: 0,
    concentration: false,
    amounts: [],
    effects: [],
    grants: [],
  };
}

export function blankUsable(): Usable {
  return { power: blankPower(), limit: { max: "", per: "none", regains: "", pool: "", cost: 1 }, used: 0 };
}

export function blankSpellData(): SpellData {
  return {
    ...blankBasics(),
    ...blankUsable(),
    rule: "",
    level: 1,
    school: "evocation",
    components: ["verbal", "somatic"],
    materials: "",
    ritual: false,
    lists: [],
    class: "",
    preparation: "prepared",
    castAt: 0,
  };
}

export function blankFeatureData(): FeatureData {
  return {
    ...blankBasics(),
    ...blankUsable(),
    rule: "",
    kind: "other",
    class: "",
    boons: [],
    requires: { level: 0, scores: "", items: [] },
  };
}
