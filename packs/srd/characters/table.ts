/** The shorthand that classes, races and backgrounds are written in. */

import type { ClassData, Grant, OriginData } from "../../../src/rules/advancement/data";
import type { Boon, BoonKey } from "../../../src/rules/boons/vocabulary";
import { keyOf } from "../../../src/rules/catalog";
import {
  type Amount,
  type AmountType,
  blankPower,
  type FeatureData,
  type Limit,
  type Power,
  type PowerEffectKey,
} from "../../../src/rules/powers/data";
import type { PackItem } from "../../documents";
import { spells } from "../spells";

export interface Feature {
  name: string;
  icon: string;
  key: string;
  /** What the package calls the passages that make up its text, where that is not its name. */
  srd?: string[];
  /** Our own words, after the SRD's. */
  note?: string;
  /** Several classes or races have it: the key of the one whose text it takes. */
  sharedFrom?: string;
  boons?: Boon[];
  limit?: Partial<Limit>;
  power?: Power;
  requires?: Partial<FeatureData["requires"]>;
}

/** A grant that has no level yet, and may hold whole features in place of keys. */
export interface Offer extends Omit<Grant, "level" | "from"> {
  from: (string | Feature)[];
}

export type Levels = Record<number, (Feature | Offer)[]>;

export interface Origin extends Partial<Pick<OriginData, "size" | "speed" | "equipment">> {
  name: string;
  icon: string;
  description: string;
  levels: Levels;
}

export interface Class extends Origin, Pick<ClassData, "hitDie" | "multiclass"> {
  equipment: string[];
  casting?: Partial<ClassData["casting"]>;
  /** The levels with an Ability Score Improvement, where they are not the usual five. */
  improvements?: number[];
  /** It is chosen at its own first level, under this title. */
  subclass: Origin & { title: string };
}

export function feature(name: string, icon: string, rest: Partial<Feature> = {}): Feature {
  return { name, icon, key: keyOf(name), ...rest };
}

export function gain(kind: Grant["kind"], ...from: Offer["from"]): Offer {
  return { kind, choose: 0, from, only: "always", title: "" };
}

export function choose(count: number, kind: Grant["kind"], from: Offer["from"] = [], title = ""): Offer {
  return { ...gain(kind, ...from), choose: count, title };
}

/** What a class gives only when it is a character's first, and only when it is a later one. */
export const asFirst = (...offers: Offer[]): Offer[] => offers.map((offer) => ({ ...offer, only: "first" }));
export const asLater = (...offers: Offer[]): Offer[] => offers.map((offer) => ({ ...offer, only: "multiclass" }));

export const boon = (key: BoonKey, value = "", when = ""): Boon => ({ key, value, when });
export const advantage = (when: string): Boon => boon("advantage", "", when);

export const uses = (max: string, per: Limit["per"]): Partial<Limit> => ({ max, per });
export const spends = (pool: string, cost = 1): Partial<Limit> => ({ pool, cost });

export const amount = (formula: string, type: AmountType): Amount[] => [
  { formula, types: [type], scaling: "", when: "always" },
];

type PowerText = Partial<Omit<Power, "effects">> & { effects?: Partial<Record<PowerEffectKey, string>> };

export function power(activation: Power["activation"], { effects = {}, ...rest }: PowerText = {}): Power {
  const listed = Object.entries(effects).map(([key, value]) => ({ key: key as PowerEffectKey, value }));
  return { ...blankPower(), activation, effects: listed, ...rest };
}

/** Using it spends its action and its uses and shows its text. What follows is left to the table. */
export const declared = (activation: Power["activation"], rest: PowerText = {}): Power =>
  power(activation, { target: "none", ...rest });

export const oneWithin = (range: number) => ({ target: "creatures", count: 1, range }) as const;
export const around = (size: number) => ({ target: "area", area: { shape: "sphere", size, width: 0 } }) as const;

export const strikes = (activation: Power["activation"], attacks: string): Power =>
  power(activation, { ...oneWithin(5), effects: { strikes: attacks } });

/** The keys of the spells of one level on a class's list. */
export function spellsOn(list: string, level: number): string[] {
  return (spells.documents as PackItem<"spell">[])
    .filter(({ system }) => system.level === level && system.lists.includes(list))
    .map(({ system }) => system.key);
}
