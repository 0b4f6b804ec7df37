import { blankEquipmentData, type EquipmentData } from "../../inventory/data";
import { type Phrase, t, written } from "../../text";
import type { Diet } from "./data";

export const PINTS_A_GALLON = 8;

export interface Stock {
  label: Phrase;
  name: string;
  system: EquipmentData;
}

/** Its words are written as it is read, since no language has been loaded when this table is. */
function stock(key: string, copper: number, more: Partial<EquipmentData>): Stock {
  const price = { value: copper, denomination: "cp" } as const;
  const label = t(`provision.${key}.name`);
  return {
    label,
    get name() {
      return written(label);
    },
    get system(): EquipmentData {
      const description = more.description ?? written(t(`provision.${key}.text`));
      return { ...blankEquipmentData(), key, price, place: "stowed", weight: 1, description, ...more };
    },
  };
}

const feed = (diet: Diet, copper: number, weight: number) =>
  stock(`${diet}-feed`, copper, { kind: "feed", diet, weight });

/** What the rules put into a party's stores. Food and feed come by the day, and water by the pint. */
export const PROVISIONS = {
  rations: stock("rations", 50, { kind: "ration", consumable: true, weight: 2, size: "small", description: "" }),
  fresh: stock("fresh-food", 30, { kind: "ration", fresh: true, consumable: true }),
  water: stock("water", 0, { kind: "water" }),
  dirty: stock("dirty-water", 0, { kind: "water", tainted: true }),
  herbivore: feed("herbivore", 5, 10),
  omnivore: feed("omnivore", 10, 5),
  carnivore: feed("carnivore", 25, 3),
};
export type ProvisionKey = keyof typeof PROVISIONS;
