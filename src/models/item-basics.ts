import { BOON_KEYS } from "../rules/boons/vocabulary";
import { ITEM_MASSES, ITEM_SIZES, PLACES } from "../rules/inventory/data";
import { ATTUNEMENTS, RARITIES } from "../rules/item-basics";
import { COINS, PROPERTIES } from "../rules/vocabulary";
import { amount, formatVersion, group, listOf, oneOf, type Schema, text, whole, yesOrNo } from "./fields";

export function basics(): Schema {
  return { formatVersion: formatVersion(), key: text(), description: text() };
}

export function boons() {
  return listOf(group({ key: oneOf(BOON_KEYS), value: text(), when: text() }));
}

export function price() {
  return group({ value: amount(10_000_000), denomination: oneOf(COINS, "gp") });
}

export function gear(): Schema {
  return {
    ...basics(),
    equipped: yesOrNo(),
    quantity: whole(1),
    weight: amount(),
    price: price(),
    plainValue: amount(10_000_000),
    properties: listOf(group({ key: oneOf(PROPERTIES), value: text() })),
    rarity: oneOf(RARITIES),
    attunement: oneOf(ATTUNEMENTS),
    boons: boons(),
    secret: new foundry.data.fields.ObjectField({ nullable: true, initial: null }),
    craft: new foundry.data.fields.ObjectField({ nullable: true, initial: null }),
    place: oneOf(PLACES),
    container: text(),
    size: oneOf(ITEM_SIZES),
    mass: oneOf(ITEM_MASSES),
  };
}
