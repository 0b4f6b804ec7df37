import { itemPack } from "../../documents";

export const spells = itemPack("spells", "Spells", "spell", {});
