import { itemPack } from "../documents";
import { charisma } from "./charisma";
import { intelligence } from "./intelligence";
import { physical } from "./physical";
import { wisdom } from "./wisdom";

export const subskills = itemPack("subskills", "Subskills", "subskill", {
  ...physical,
  ...intelligence,
  ...wisdom,
  ...charisma,
});
