import type {
  Ability,
  ArmorSlot,
  BodyRegion,
  Coin,
  DamageType,
  Frame,
  Mastery,
  PhysicalType,
  PropertyKey,
  Skill,
  WeaponCategory,
  WeaponGroup,
} from "./vocabulary";

interface ItemBasics {
  formatVersion: number;
  /** Stable across renaming and translation; empty for homebrew. */
  key: string;
  /** Plain text. */
  description: string;
}

/** `value` is what the book prints in brackets: "2", "1d6", "1d4 piercing", "mounted", or nothing. */
export interface Property {
  key: PropertyKey;
  value: string;
}

interface Gear extends ItemBasics {
  equipped: boolean;
  quantity: number;
  /** Pounds. */
  weight: number;
  price: { value: number; denomination: Coin };
  properties: Property[];
}

export interface WeaponData extends Gear {
  category: WeaponCategory;
  group: WeaponGroup;
  ranged: boolean;
  /** Feet, for ranged and thrown weapons; otherwise 0. */
  range: { normal: number; long: number };
  /** The formula leaves out the ability modifier, and is empty for a weapon that deals no damage. */
  damage: { formula: string; types: DamageType[] };
  /** Rolled beside the weapon's dice, such as a flaming blade's fire. */
  extraDamage: { formula: string; type: DamageType };
  /** "auto" follows from the weapon: Strength, Dexterity at range, the better of the two with Finesse. */
  ability: Ability | "auto";
  proficient: boolean;
  attackBonus: number;
  damageBonus: number;
}

export interface ArmorData extends Gear {
  slot: ArmorSlot;
  frame: Frame;
  ac: number;
  dr: Record<PhysicalType, number>;
  soak: PhysicalType[];
  coverage: number;
  /** The Strength score that the piece asks for, or 0. */
  strength: number;
  magicBonus: number;
  /** Points of AC that a shield has lost to Raise Shield. */
  wear: number;
}

export interface SubskillData extends ItemBasics {
  skill: Skill;
  mastery: Mastery;
  /** The chosen terrain, region or school, for subskills that can be taken several times. */
  specialty: string;
}

export interface InjuryData extends ItemBasics {
  type: DamageType;
  region: BodyRegion;
}

export interface ItemSystems {
  weapon: WeaponData;
  armor: ArmorData;
  subskill: SubskillData;
  injury: InjuryData;
}
export type ItemType = keyof ItemSystems;

export type ItemOf<T extends ItemType> = { _id: string; name: string; type: T; system: ItemSystems[T] };
export type AnyItem = { [T in ItemType]: ItemOf<T> }[ItemType];

export function findProperty(gear: Gear, key: PropertyKey): Property | undefined {
  return gear.properties.find((property) => property.key === key);
}
