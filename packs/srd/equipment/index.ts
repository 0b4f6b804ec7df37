import { itemPack } from "../../documents";
import {
  adventuringGear,
  clothing,
  consumables,
  containers,
  foci,
  instruments,
  lights,
  tack,
  tools,
} from "./adventuring";
import { packsOf } from "./packs";

const GEAR = {
  "Adventuring Gear": adventuringGear,
  "Flasks and Vials": consumables,
  Lights: lights,
  Containers: containers,
  Clothing: clothing,
  "Spellcasting Foci": foci,
  Tools: tools,
  Instruments: instruments,
  "Tack and Harness": tack,
};

export const equipment = itemPack("equipment", "Gear and Packs", "equipment", {
  Packs: packsOf(Object.values(GEAR).flat()),
  ...GEAR,
});
export { magicItems } from "./magic";
