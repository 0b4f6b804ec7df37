import type { Boon } from "./boons/vocabulary";
import { FORMAT_VERSION } from "./format";
import { blankCarrying, type Carrying } from "./inventory/data";
import type { Coin, PropertyKey } from "./vocabulary";
import type { Craft } from "./world/crafts/data";

export interface ItemBasics {
  formatVersion: number;
  /** Stable across renaming and translation; empty for homebrew. */
  key: string;
  /** Plain text. */
  description: string;
}

export interface Ruled {
  /** The optional rule that it comes with, if any. While that is off it is idle, and no list offers it. */
  rule?: string;
}

export const lacksItsRule = ({ system }: { system: ItemBasics & Ruled }, active: ReadonlySet<string>): boolean =>
  Boolean(system.rule) && !active.has(system.rule ?? "");

/** `value` is what the book prints in brackets: "2", "1d6", "1d4 piercing", "mounted", or nothing. */
export interface Property {
  key: PropertyKey;
  value: string;
}

export const RARITIES = ["mundane", "common", "uncommon", "rare", "veryRare", "legendary", "artifact"] as const;
export const ATTUNEMENTS = ["none", "required", "attuned"] as const;

export interface Gear extends ItemBasics, Carrying {
  equipped: boolean;
  quantity: number;
  /** Pounds. */
  weight: number;
  price: { value: number; denomination: Coin };
  /** What a magic item would cost without its magic, in gold. At 0 its price stands in. */
  plainValue: number;
  properties: Property[];
  rarity: (typeof RARITIES)[number];
  attunement: (typeof ATTUNEMENTS)[number];
  /** They hold while it is equipped, and attuned where that is required. */
  boons: Boon[];
  /** While it is unidentified: its true name, and the fields that plain ones stand in for. */
  secret: { name: string; system: Partial<Gear> } | null;
  craft: Craft | null;
}

export function blankBasics(): ItemBasics {
  return { formatVersion: FORMAT_VERSION, key: "", description: "" };
}

export function blankGear(): Omit<Gear, keyof ItemBasics> {
  return {
    equipped: false,
    quantity: 1,
    weight: 0,
    price: { value: 0, denomination: "gp" },
    plainValue: 0,
    properties: [],
    rarity: "mundane",
    attunement: "none",
    boons: [],
    secret: null,
    craft: null,
    ...blankCarrying(),
  };
}
