import { blankEquipmentData, type EquipmentData } from "../../inventory/data";
import type { Diet } from "./data";

export const PINTS_A_GALLON = 8;
export const PINTS_A_SKIN = 4;

export interface Stock {
  name: string;
  icon: string;
  system: EquipmentData;
}

function stock(name: string, icon: string, key: string, copper: number, more: Partial<EquipmentData>): Stock {
  const price = { value: copper, denomination: "cp" } as const;
  return { name, icon, system: { ...blankEquipmentData(), key, price, place: "stowed", weight: 1, ...more } };
}

const feed = (name: string, icon: string, diet: Diet, copper: number, weight: number) =>
  stock(name, icon, `${diet}-feed`, copper, {
    kind: "feed",
    diet,
    weight,
    description: `A day's feed for one ${diet}.`,
  });

/** What the rules put into a party's stores. Food and feed come by the day, and water by the pint. */
export const PROVISIONS = {
  rations: stock("Rations", "meat", "rations", 50, { kind: "ration", consumable: true, weight: 2, size: "small" }),
  fresh: stock("Fresh Food", "fruit-bowl", "fresh-food", 30, {
    kind: "ration",
    fresh: true,
    consumable: true,
    description: "A day's meat or greens for one. It does not keep.",
  }),
  water: stock("Water (pint)", "water-drop", "water", 0, {
    kind: "water",
    description: "A pint. A traveler drinks four a day.",
  }),
  dirty: stock("Dirty Water (pint)", "swamp", "dirty-water", 0, {
    kind: "water",
    tainted: true,
    description: "A pint, for those who have no other.",
  }),
  herbivore: feed("Hay and Barley", "round-straw-bale", "herbivore", 5, 10),
  omnivore: feed("Kitchen Scraps", "apple-core", "omnivore", 10, 5),
  carnivore: feed("Offal", "ham-shank", "carnivore", 25, 3),
};
export type ProvisionKey = keyof typeof PROVISIONS;
