/** The game's fixed words. Each is a stable key: stored in worlds and looked up in lang/en.json. */

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const SKILL_ABILITIES = {
  acr: "dex",
  ani: "wis",
  arc: "int",
  ath: "str",
  dec: "cha",
  end: "con",
  his: "int",
  ins: "wis",
  itm: "cha",
  inv: "int",
  med: "wis",
  nat: "int",
  prc: "wis",
  prf: "cha",
  per: "cha",
  rel: "int",
  slt: "dex",
  ste: "dex",
  sur: "wis",
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof SKILL_ABILITIES;
export const SKILLS = Object.keys(SKILL_ABILITIES) as Skill[];

export const PHYSICAL_TYPES = ["bludgeoning", "piercing", "slashing"] as const;
export type PhysicalType = (typeof PHYSICAL_TYPES)[number];

export const DAMAGE_TYPES = [
  ...PHYSICAL_TYPES,
  "acid",
  "cold",
  "fire",
  "force",
  "lightning",
  "necrotic",
  "poison",
  "psychic",
  "radiant",
  "thunder",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

const LAYERS = ["underlay", "mesolay", "overlay", "cloak", "head", "hands", "vitals"] as const;
export const ARMOR_SLOTS = [...LAYERS, "shield"] as const;
export type ArmorSlot = (typeof ARMOR_SLOTS)[number];

/** From the most flexible to the most rigid. */
export const FRAMES = ["none", "jack", "hauberk", "cuirass"] as const;
export type Frame = (typeof FRAMES)[number];

export const WEAPON_CATEGORIES = ["simple", "martial", "natural", "spell"] as const;
export type WeaponCategory = (typeof WEAPON_CATEGORIES)[number];

export const WEAPON_GROUPS = [
  "unarmed",
  "axe",
  "blade",
  "bludgeon",
  "polearm",
  "flexible",
  "thrown",
  "bow",
  "crossbow",
  "firearm",
  "other",
] as const;
export type WeaponGroup = (typeof WEAPON_GROUPS)[number];

/** Only the early draft has these, and no shipped weapon does. */
export const DROPPED_PROPERTIES = ["ensnaring", "finisher", "proneFighting", "status"] as const;

export const PROPERTIES = [
  "bashing",
  "beatdown",
  "breakable",
  "brutal",
  "buckshot",
  "bulky",
  "bypass",
  "caliber",
  "concealed",
  "cover",
  "critical",
  "cumbersome",
  "defensive",
  "disarming",
  "doubleSided",
  "finesse",
  "fragile",
  "freeHanded",
  "grappling",
  "hard",
  "heavy",
  "hooked",
  "light",
  "limit",
  "loading",
  "long",
  "mag",
  "misfire",
  "mountedStrike",
  "noisy",
  "nonlethal",
  "ongoing",
  "opportunistic",
  "parry",
  "pellets",
  "pointBlank",
  "preventing",
  "reach",
  "restraining",
  "sharp",
  "slow",
  "stealthy",
  "stock",
  "strength",
  "suffocating",
  "sundering",
  "sweeping",
  "threatening",
  "thrown",
  "tripping",
  "twoHanded",
  "velocity",
  "versatile",
  "vicious",
  "visor",
  "volley",
  "weak",
  "worn",
  "wounding",
  ...DROPPED_PROPERTIES,
] as const;
export type PropertyKey = (typeof PROPERTIES)[number];

export const MASTERIES = ["trained", "expert", "master"] as const;
export type Mastery = (typeof MASTERIES)[number];

export const BODY_REGIONS = ["head", "torso", "arms", "legs", "whole"] as const;
export type BodyRegion = (typeof BODY_REGIONS)[number];

export const SIZES = ["tiny", "sm", "med", "lg", "huge", "grg"] as const;
export type Size = (typeof SIZES)[number];
/** The side of a creature's token. */
export const SQUARES: Record<Size, number> = { tiny: 0.5, sm: 1, med: 1, lg: 2, huge: 3, grg: 4 };

/** The body shapes that a cuirass is made for, in the order of the book's d6. */
export const BUILDS = ["any", "lean", "stout", "athletic"] as const;
export type Build = (typeof BUILDS)[number];

/** "auto" leaves it to the creature's name and type. */
// biome-ignore format: a plain list
export const BODY_PLAN_CHOICES = [
  "auto", "humanoid", "humanoidPlus", "fourLegged", "sixLegged", "eightLegged", "bipedal", "dibrachium", "draconic",
  "serpentine", "abomination",
] as const;
export type BodyPlanChoice = (typeof BODY_PLAN_CHOICES)[number];

export const MATERIALS = ["standard", "wood", "bone", "stone", "mithral", "adamantine", "silvered"] as const;
export type Material = (typeof MATERIALS)[number];

export const UPKEEPS = ["sound", "wornOut", "wornForGood", "broken"] as const;
export type Upkeep = (typeof UPKEEPS)[number];

export const AMMUNITION_KINDS = ["arrow", "greatArrow", "quarrel", "pellet", "needle", "bullet", "shell"] as const;
export type AmmunitionKind = (typeof AMMUNITION_KINDS)[number];

export const TOOLS = [
  "smith",
  "leatherworker",
  "carpenter",
  "tinker",
  "herbalist",
  "alchemist",
  "brewer",
  "calligrapher",
  "cartographer",
  "cobbler",
  "cook",
  "glassblower",
  "jeweler",
  "mason",
  "painter",
  "potter",
  "weaver",
  "woodcarver",
  "disguise",
  "forgery",
  "navigator",
  "poisoner",
  "thieves",
  "gaming",
  "instrument",
  "landVehicles",
  "waterVehicles",
] as const;
export type Tool = (typeof TOOLS)[number];

export const KIT_KINDS = ["healer", "herbalist", "surgeon"] as const;
export type KitKind = (typeof KIT_KINDS)[number];

/** What must be done before an injury starts to mend. */
export const CURE_NEEDS = ["nothing", "splint", "treatment"] as const;

export const SPELL_COMPONENTS = ["verbal", "somatic", "material"] as const;
export type SpellComponent = (typeof SPELL_COMPONENTS)[number];

export const COINS = ["cp", "sp", "gp"] as const;
export type Coin = (typeof COINS)[number];

export const CREATURE_TYPES = [
  "aberration",
  "beast",
  "celestial",
  "construct",
  "dragon",
  "elemental",
  "fey",
  "fiend",
  "giant",
  "humanoid",
  "monstrosity",
  "ooze",
  "plant",
  "undead",
] as const;
export type CreatureType = (typeof CREATURE_TYPES)[number];

export function isOneOf<T extends string>(words: readonly T[], value: unknown): value is T {
  return words.includes(value as T);
}

export function keyed<K extends string, V>(keys: readonly K[], make: (key: K) => V): Record<K, V> {
  const record = {} as Record<K, V>;
  for (const key of keys) record[key] = make(key);
  return record;
}

export const keysOf = <Key extends string>(table: Record<Key, unknown>) => Object.keys(table) as Key[];
