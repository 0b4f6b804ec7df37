import { type Catalog, itemKey, type Listed } from "../catalog";
import { type ItemType, itemsOfType } from "../items";
import { blankFeatureData, type FeatureData, type Limit, type Power } from "../powers/data";
import { Refusal, type Text } from "../text";

/** Puts a phrase into the words that an item will store. */
export type Say = (text: Text) => string;

export function required<T extends ItemType>(catalog: Catalog, types: T | readonly T[], key: string): Listed<T> {
  const item = catalog.find(types, key);
  if (!item) throw new Refusal("opponent.missing", { key });
  return item;
}

export interface FeatureParts extends Partial<Pick<FeatureData, "description" | "boons">> {
  power?: Partial<Power>;
  limit?: Partial<Limit>;
}

export function feature(key: string, name: string, parts: FeatureParts): Listed<"feature"> {
  const blank = blankFeatureData();
  const power = { ...blank.power, ...parts.power };
  const system = { ...blank, ...parts, key, power, limit: { ...blank.limit, ...parts.limit } };
  return { _id: key, name, type: "feature", system };
}

/** So many attacks with any one of these weapons. */
export function striking(activation: Power["activation"], count: number, weapons: Listed<"weapon">[]): Partial<Power> {
  const value = weapons.map((weapon) => `${count} ${itemKey(weapon)}`).join("/");
  return { activation, target: "creatures", count, range: 5, effects: [{ key: "strikes", value }] };
}

/** All armor is worn and the first weapon is in hand. Each weapon that shoots comes with something to shoot. */
export function equip(catalog: Catalog, gear: Listed<"weapon" | "armor" | "ammunition">[]) {
  const weapons = itemsOfType({ items: gear }, "weapon");
  const carried = itemsOfType({ items: gear }, "ammunition").map(({ system }) => system.kind);
  const needed = new Set(weapons.map(({ system }) => system.ammunition));
  const shot = [...needed].flatMap((kind) => {
    const plain = catalog.all("ammunition").filter(({ system }) => system.kind === kind && !carried.includes(kind));
    const [first] = plain.sort((a, b) => itemKey(a).length - itemKey(b).length);
    return first ? required(catalog, "ammunition", itemKey(first)) : [];
  });
  const all = [...gear, ...shot];
  for (const item of all) item.system.equipped = item.type !== "weapon" || item === weapons[0];
  return all;
}

export function foeToken(name: string, img?: string) {
  // Its bar shows only to the GM.
  return { name, texture: { src: img }, disposition: -1, displayBars: 40, bar1: { attribute: "attributes.hp" } };
}
