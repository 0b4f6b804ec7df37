import { blankBasics, blankGear, type Gear } from "../item-basics";
import { blankUsable, type Usable } from "../powers/data";
import { keyed } from "../vocabulary";
import { blankProvision, type Provision } from "../world/party/data";

export const PLACES = ["prepared", "stowed", "other"] as const;
/** "auto" follows from the item: a weapon's properties, or its weight. */
export const ITEM_SIZES = ["auto", "tiny", "small", "medium", "large"] as const;
export const ITEM_MASSES = ["auto", "light", "normal", "heavy"] as const;
export const EQUIPMENT_KINDS = [
  "gear",
  "tool",
  "focus",
  "container",
  "clothing",
  "ration",
  "waterskin",
  "water",
  "feed",
  "light",
  "potion",
  "scroll",
  "wondrous",
  "treasure",
  "pack",
] as const;
export const BODY_SHAPES = ["biped", "quadruped"] as const;
export const CURRENCIES = ["pp", "gp", "ep", "sp", "cp"] as const;
export type Denomination = (typeof CURRENCIES)[number];
export type Currency = Record<Denomination, number>;

/** How a piece of gear is carried. */
export interface Carrying {
  place: (typeof PLACES)[number];
  /** The id of the container that it is in. */
  container: string;
  size: (typeof ITEM_SIZES)[number];
  mass: (typeof ITEM_MASSES)[number];
}

export interface EquipmentData extends Gear, Usable, Provision {
  kind: (typeof EQUIPMENT_KINDS)[number];
  /** Using it uses one up. */
  consumable: boolean;
  /** A container's stow slots and pounds, or clothing's prepared slots. */
  capacity: { slots: number; weight: number };
  /** What is in it adds nothing to its weight. */
  weightless: boolean;
  /** A container that stands within reach, and is no part of the load. */
  setDown: boolean;
  /** Feet of bright light and of dim light beyond it, while it is equipped. `angle` is 360 but for a beam. */
  light: { bright: number; dim: number; angle: number };
  /** What a pack unpacks to, by key. */
  contents: { key: string; quantity: number }[];
}

export function blankCarrying(): Carrying {
  return { place: "prepared", container: "", size: "auto", mass: "auto" };
}

export function blankEquipmentData(): EquipmentData {
  return {
    ...blankBasics(),
    ...blankGear(),
    ...blankUsable(),
    ...blankProvision(),
    kind: "gear",
    consumable: false,
    capacity: { slots: 0, weight: 0 },
    weightless: false,
    setDown: false,
    light: { bright: 0, dim: 0, angle: 360 },
    contents: [],
  };
}

/** The part of a creature's data that is about what it carries. */
export interface InventoryData {
  currency: Currency;
  bodyShape: (typeof BODY_SHAPES)[number];
}

export function blankInventoryData(): InventoryData {
  return { currency: keyed(CURRENCIES, () => 0), bodyShape: "biped" };
}
