import { itemPack } from "../../documents";

export const equipment = itemPack("equipment", "Gear and Packs", "equipment", {});
export const magicItems = itemPack("magic-items", "Magic Items", "equipment", {});
