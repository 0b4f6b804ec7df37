import { itemPack } from "../documents";
import { gp } from "../gear";
import { armorTable } from "./table";

// biome-ignore format: one piece a line
const soft = armorTable("jack", [
  ["Padded Cap", "hood", "head", 0, gp(1), 1, [], {}, "A quilted skullcap. Under Armor Points it gives the head 1."],
  ["Leather Cap", "hood", "head", 0, gp(2), 1, [], {}, "A skullcap of hide. Under Armor Points it gives the head 1."],
  ["Leather Open-Face Helmet", "light-helm", "head", 0, gp(10), 3, [], {}, "Hardened hide that leaves the face bare. Under Armor Points it gives the head 2."],
  ["Leather Closed-Face Helmet", "visored-helm", "head", 0, gp(20), 5, ["visor(lowered)"], {}, "Hardened hide with a faceplate. Under Armor Points it gives the head 4."],
]);

// biome-ignore format: one piece a line
const metal = armorTable("hauberk", [
  ["Metal Cap", "light-helm", "head", 0, gp(10), 2, [], {}, "A steel skullcap. Under Armor Points it gives the head 3."],
  ["Coif", "chain-mail", "head", 0, gp(15), 8, [], {}, "A lined hood of rings. Under Armor Points it gives the head 4."],
  ["Metal Open-Face Helmet", "barbute", "head", 0, gp(150), 7, [], {}, "Steel that leaves the face bare. Under Armor Points it gives the head 6."],
  ["Metal Closed-Face Helmet", "visored-helm", "head", 0, gp(300), 10, ["visor(lowered)"], {}, "Steel with a faceplate. Under Armor Points it gives the head 8."],
]);

export const helmets = itemPack("helmets", "Helmets for Hit Locations", "armor", { Leather: soft, Metal: metal });
