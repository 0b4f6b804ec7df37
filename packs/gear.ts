import { blankGear, type Property } from "../src/rules/item-basics";

/** The shorthand that the armor and weapon tables are written in. */

import type { WeaponData } from "../src/rules/items";
import type { PropertyKey } from "../src/rules/vocabulary";

export const B = "bludgeoning";
export const P = "piercing";
export const S = "slashing";

export type Price = WeaponData["price"];
export const gp = (value: number): Price => ({ value, denomination: "gp" });
export const sp = (value: number): Price => ({ value, denomination: "sp" });
export const cp = (value: number): Price => ({ value, denomination: "cp" });

/** "finesse" or "versatile(1d8)". */
export type PropertyText = PropertyKey | `${PropertyKey}(${string})`;

function parseProperty(text: PropertyText): Property {
  const [key, value = ""] = text.split(/[()]/);
  return { key: key as PropertyKey, value };
}

export function gear(price: Price, weight: number, properties: readonly PropertyText[]) {
  return { ...blankGear(), weight, price, properties: properties.toSorted().map(parseProperty) };
}
