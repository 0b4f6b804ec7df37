/** The shorthand that the tables of magic items are written in. */

import type { Boon } from "../../../../src/rules/boons/vocabulary";
import type { EquipmentData } from "../../../../src/rules/inventory/data";
import type { ArmorData, WeaponData } from "../../../../src/rules/items";
import { blankUsable, type Limit, type Power } from "../../../../src/rules/powers/data";
import type { PropertyKey } from "../../../../src/rules/vocabulary";
import { boon, type Does, power } from "../powers";

export type Rarity = EquipmentData["rarity"];

/** A spell that an item casts, the charges that it costs, and its level where that is above the spell's own. */
export type Casting = [spell: string, cost?: number, level?: number];

export interface Figures extends Partial<EquipmentData & Omit<WeaponData & ArmorData, "kind">> {
  name?: string;
  icon?: string;
  /** The names of the rulebook's weapons, armor or ammunition. It is made once on each. */
  bases?: string[];
  /** What it adds to its base's properties, and takes from them. */
  gains?: PropertyKey[];
  loses?: PropertyKey[];
  /** Boons that hold only for attacks made with this weapon. */
  own?: Boon[];
  /** The first is the item's own power, unless it has another or the spell is raised. Each of the rest is an item that spends its charges. */
  casts?: Casting[];
  /** What it fixes or changes in the spells that it casts. */
  cast?: Partial<Power>;
  /** What its wielder may add to a hit, for one charge, for two, and so on. */
  strikes?: Does[];
  /** It is made once as each of these. */
  variants?: Figures[];
}

/** By the SRD's name. An item that is in no table has its text, rarity and attunement alone. */
export type Table = Record<string, Figures>;

const limited = (limit: Partial<Limit>) => ({ limit: { ...blankUsable().limit, ...limit } });
/** With nothing to regain, all of them come back at dawn. */
export const charges = (max: number, regains = "", cost = 1) => limited({ max: `${max}`, per: "day", regains, cost });
export const THREE = charges(3, "1d3");
export const DAILY = charges(1);
/** Charges that never come back. */
export const uses = (max: number) => limited({ max: `${max}` });

/** Its user says how many charges to spend, and the table plays what they do. */
export const VARIABLE = { power: power({ target: "none", effects: { variableCost: "" } }) };

/** A spell at its own level for one charge, and a level higher for each further charge. */
export function rising(spell: string, level: number, charges: number): Casting[] {
  return Array.from({ length: charges }, (_, more) => (more === 0 ? [spell] : [spell, 1 + more, level + more]));
}

export const gives = (...boons: Boon[]) => ({ boons });
export const resists = (type: string) => boon("resistance", type);
export const PROTECTION = [boon("ac", 1), boon("bonus", 1, "save")];
export const AGAINST_MAGIC = boon("advantage", "", "save, magic");
export const spellAttacks = (bonus: number) => boon("bonus", bonus, "attack, spell");

export const RESISTED = [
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
];
export const GIANTS = { Hill: 21, Frost: 23, Stone: 23, Fire: 25, Cloud: 27, Storm: 29 };

/** The +1, the +2 and the +3. */
export function plusses(rarities: [Rarity, Rarity, Rarity], figures: (bonus: number) => Figures): Figures {
  return { variants: rarities.map((rarity, index) => ({ rarity, ...figures(index + 1) })) };
}

/** Variants that differ in name and rarity alone. */
export function kinds(name: (kind: string) => string, rarities: Record<string, Rarity>): Figures[] {
  return Object.entries(rarities).map(([kind, rarity]) => ({ name: name(kind), rarity }));
}
