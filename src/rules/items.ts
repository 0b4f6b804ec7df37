import type { ClassData, OriginData } from "./advancement/data";
import type { InjuryEffect } from "./content/injury-effects";
import type { EquipmentData } from "./inventory/data";
import { blankBasics, blankGear, type Gear, type ItemBasics, type Property } from "./item-basics";
import type { ContactData } from "./persona/data";
import { blankUsable, type FeatureData, type SpellData, type Usable } from "./powers/data";
import type { ArtilleryData } from "./siege/data";
import type {
  Ability,
  AmmunitionKind,
  ArmorSlot,
  BodyRegion,
  Build,
  CURE_NEEDS,
  DamageType,
  Frame,
  KitKind,
  Mastery,
  Material,
  PhysicalType,
  PropertyKey,
  Skill,
  SpellComponent,
  Upkeep,
  WeaponCategory,
  WeaponGroup,
} from "./vocabulary";
import { isOneOf } from "./vocabulary";
import type { BusinessData, HirelingData } from "./world/business/data";
import type { HouseholdData } from "./world/downtime/household";
import type { JourneyData } from "./world/journey/data";
import type { MountData } from "./world/party/data";
import type { FactionData } from "./world/pastimes/faction";
import type { SettlementData } from "./world/settlement";

interface Arms extends Gear {
  material: Material;
  magicBonus: number;
  masterwork: number;
  /** It lies on the ground, and must be picked up. */
  dropped: boolean;
}

export interface WeaponData extends Arms, Usable {
  /** The key of the plain weapon that it is a kind of, for training. Empty, that is its own. */
  base: string;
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
  ammunition: AmmunitionKind | "none";
  /** What casting it takes, for a spell attack. */
  components: SpellComponent[];
  /** Feet that its scope adds to the naked eye's 1,000. */
  scope: number;
  /** The level reached, and the level that no repair can take it below. */
  degradation: number;
  permanent: number;
  /** Its string has snapped, and what nights of poor waxing add to a frayed one's Misfire. */
  unstrung: boolean;
  unwaxed: number;
  /** Shots since it was loaded, and attacks spent so far on loading it again. */
  fired: number;
  reloading: number;
  /** 1 after a misfire, and 2 once clearing that has failed. */
  jammed: number;
  /** How many were thrown and lie about the field. */
  spent: number;
  /** The Sleight of Hand total that it was hidden with, or 0. */
  hiddenAt: number;
}

export interface AmmunitionData extends Gear {
  kind: AmmunitionKind;
  doublesRange: boolean;
  /** How many were shot and may be found again. */
  spent: number;
}

export interface ArmorData extends Arms {
  slot: ArmorSlot;
  frame: Frame;
  ac: number;
  dr: Record<PhysicalType, number>;
  soak: PhysicalType[];
  coverage: number;
  /** The Strength score that the piece asks for, or 0. */
  strength: number;
  /** Points of AC that a shield has lost to Raise Shield. */
  wear: number;
  sundered: boolean;
  upkeep: Upkeep;
  fit: Build;
  visorDown: boolean;
}

export interface SubskillData extends ItemBasics {
  skill: Skill;
  mastery: Mastery;
  /** The chosen terrain, region or school, for subskills that can be taken several times. */
  specialty: string;
  /** Points earned toward the next level of mastery. */
  training: number;
  /** It is not yet Trained, whatever its `mastery`, and gives nothing. */
  learning: boolean;
}

export interface KitData extends Gear {
  kind: KitKind;
  uses: number;
  maxUses: number;
}

/** The ways that an injury can end. A 0 means that there is no such way. */
export interface Cure {
  /** The spell level, and whether it must be divine. */
  magic: number;
  divine: boolean;
  /** Days that it takes to mend by itself, once it has what it needs. */
  days: number;
  needs: (typeof CURE_NEEDS)[number];
  /** Days of full rest. */
  restDays: number;
  /** Medicine successes, with one try every so many days. */
  successes: number;
  every: number;
  surgeryDc: number;
}

export interface InjuryData extends ItemBasics {
  type: DamageType;
  region: BodyRegion;
  effects: InjuryEffect[];
  cure: Cure;
  /** The key of what it becomes when suffered again, or "death" for a save against dying. */
  twice: string;
  /** Days after which it brings on the injury with that key. */
  worsensAfter: number;
  worsensInto: string;
  /** A damage type whose table is rolled in its place, or a table of madness. */
  rollsOn: string;
  /** It has taken hold of its bearer. The times are world times: suffered, mended, and last chance of a splint. */
  begun: boolean;
  since: number | null;
  healsAt: number | null;
  splintBy: number | null;
  /** When it may next be tended, and next be operated on. */
  tendAt: number | null;
  surgeryAt: number | null;
  rested: number;
  tended: number;
  /** Maximum hit points that it has taken. */
  drained: number;
  operated: boolean;
}

export interface ItemSystems {
  weapon: WeaponData;
  armor: ArmorData;
  ammunition: AmmunitionData;
  kit: KitData;
  subskill: SubskillData;
  injury: InjuryData;
  equipment: EquipmentData;
  spell: SpellData;
  feature: FeatureData;
  class: ClassData;
  subclass: OriginData;
  race: OriginData;
  background: OriginData;
  contact: ContactData;
  household: HouseholdData;
  faction: FactionData;
  artillery: ArtilleryData;
  mount: MountData;
  settlement: SettlementData;
  journey: JourneyData;
  business: BusinessData;
  hireling: HirelingData;
}
export type ItemType = keyof ItemSystems;

export type ItemOf<T extends ItemType> = { _id: string; name: string; type: T; system: ItemSystems[T] };
export type AnyItem = { [T in ItemType]: ItemOf<T> }[ItemType];

export const GEAR_TYPES = ["weapon", "armor", "ammunition", "kit", "equipment"] as const;
export type GearItem = Extract<AnyItem, { type: (typeof GEAR_TYPES)[number] }>;
export type UsableItem = Extract<AnyItem, { system: Usable }>;

export const isGear = (item: AnyItem): item is GearItem => isOneOf(GEAR_TYPES, item.type);
export const isMagic = ({ system }: GearItem): boolean =>
  system.rarity !== "mundane" || ("magicBonus" in system && system.magicBonus > 0);
export const isUsable = (item: AnyItem): item is UsableItem => "power" in item.system;

export function itemsOfType<T extends ItemType>({ items }: { items: readonly AnyItem[] }, type: T): ItemOf<T>[] {
  return items.filter((item) => item.type === type) as ItemOf<T>[];
}

export function itemById({ items }: { items: readonly AnyItem[] }, id: string | undefined): AnyItem | undefined {
  return items.find(({ _id }) => _id === id);
}

export function findProperty(gear: Gear, key: PropertyKey): Property | undefined {
  return gear.properties.find((property) => property.key === key);
}

export const PLAIN_MAKE = { material: "standard", magicBonus: 0, masterwork: 0, dropped: false } as const;

/** A new weapon's data. A test holds it equal to the data model's defaults. */
export function blankWeaponData(): WeaponData {
  return {
    ...blankBasics(),
    ...blankGear(),
    ...blankUsable(),
    ...PLAIN_MAKE,
    base: "",
    category: "simple",
    group: "other",
    ranged: false,
    range: { normal: 0, long: 0 },
    damage: { formula: "1d6", types: ["bludgeoning"] },
    extraDamage: { formula: "", type: "fire" },
    ability: "auto",
    proficient: true,
    attackBonus: 0,
    damageBonus: 0,
    ammunition: "none",
    components: ["verbal", "somatic"],
    scope: 0,
    degradation: 0,
    permanent: 0,
    unstrung: false,
    unwaxed: 0,
    fired: 0,
    reloading: 0,
    jammed: 0,
    spent: 0,
    hiddenAt: 0,
  };
}
