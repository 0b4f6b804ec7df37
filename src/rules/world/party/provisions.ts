import { blankEquipmentData, type EquipmentData } from "../../inventory/data";
import type { Diet } from "./data";

export const PINTS_A_GALLON = 8;

export interface Stock {
  name: string;
  system: EquipmentData;
}

function stock(name: string, key: string, copper: number, more: Partial<EquipmentData>): Stock {
  const price = { value: copper, denomination: "cp" } as const;
  return { name, system: { ...blankEquipmentData(), key, price, place: "stowed", weight: 1, ...more } };
}

const feed = (name: string, diet: Diet, copper: number, weight: number) =>
  stock(name, `${diet}-feed`, copper, {
    kind: "feed",
    diet,
    weight,
    description: `A day's feed for one ${diet}.`,
  });

/** What the rules put into a party's stores. Food and feed come by the day, and water by the pint. */
export const PROVISIONS = {
  rations: stock("Rations", "rations", 50, { kind: "ration", consumable: true, weight: 2, size: "small" }),
  fresh: stock("Fresh Food", "fresh-food", 30, {
    kind: "ration",
    fresh: true,
    consumable: true,
    description: "A day's meat or greens for one. It does not keep.",
  }),
  water: stock("Water (pint)", "water", 0, {
    kind: "water",
    description: "A pint. A traveler drinks four a day.",
  }),
  dirty: stock("Dirty Water (pint)", "dirty-water", 0, {
    kind: "water",
    tainted: true,
    description: "A pint, for those who have no other.",
  }),
  herbivore: feed("Hay and Barley", "herbivore", 5, 10),
  omnivore: feed("Kitchen Scraps", "omnivore", 10, 5),
  carnivore: feed("Offal", "carnivore", 25, 3),
};
export type ProvisionKey = keyof typeof PROVISIONS;
