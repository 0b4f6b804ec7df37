import { itemPack } from "../documents";
import { cuirasses } from "./cuirasses";
import { hauberks } from "./hauberks";
import { jacks } from "./jacks";
import { shields } from "./shields";

export const armor = itemPack("armor", "Armor and Shields", "armor", {
  "Jacks (Light)": jacks,
  "Hauberks (Medium)": hauberks,
  "Cuirasses (Heavy)": cuirasses,
  Shields: shields,
});
