import { gp } from "../gear";
import { armorTable } from "./table";

// biome-ignore format: one piece a line
export const hauberks = armorTable("hauberk", [
  ["Lamellar Mail", "lamellar", "mesolay", 0, gp(300), 10, ["concealed"], { dr: { bludgeoning: 2 }, strength: 11 }, "Rows of small plates laced to one another."],
  ["Buff Coat", "leather-vest", "mesolay", 0, gp(300), 10, ["concealed"], { dr: { piercing: 2 }, strength: 11 }, "A coat of thick oiled hide."],
  ["Coat of Plates", "layered-armor", "mesolay", 0, gp(300), 10, ["concealed"], { dr: { slashing: 2 }, strength: 11 }, "Iron plates riveted inside a cloth shell."],
  ["Hide Tunic", "animal-hide", "overlay", 1, gp(2), 2, [], {}, "Rough skins, belted at the waist."],
  ["Padded Jack", "moncler-jacket", "overlay", 1, gp(5), 8, ["bulky"], { dr: { piercing: 1 }, strength: 9 }, "Dozens of layers of linen, worn on the outside."],
  ["Pelt Armor", "fur-shirt", "overlay", 1, gp(10), 10, ["bulky"], { dr: { slashing: 1 }, strength: 9 }, "Heavy furs that snag an edge."],
  ["Chain Shirt", "mail-shirt", "overlay", 2, gp(40), 10, [], { strength: 9 }, "Linked rings from shoulder to hip."],
  ["Scale Mail", "scale-mail", "overlay", 3, gp(40), 35, ["bulky", "noisy"], { strength: 11 }, "Overlapping metal scales on a leather backing."],
  ["Breastplate", "breastplate", "overlay", 3, gp(390), 10, ["hard"], { strength: 11 }, "One shaped steel plate over the chest."],
  ["Half Plate", "shoulder-armor", "overlay", 4, gp(740), 30, ["bulky", "hard", "noisy"], { strength: 13 }, "Plate for the trunk, shoulders and arms."],
  ["Chain Coif", "chain-mail", "head", 0, gp(40), 8, [], { coverage: 2 }, "A hood of rings over the head and neck."],
  ["Steel Bracers", "bracers", "hands", 0, gp(10), 2, ["beatdown(1 bludgeoning)"], { coverage: 1 }, "Steel sleeves from wrist to elbow."],
  ["Spiked Bracers", "bracer", "hands", 0, gp(15), 4, ["beatdown(1d4 piercing)"], { coverage: 1 }, "Forearm guards studded with points."],
  ["Fur Cloak", "cape", "cloak", 0, gp(5), 8, ["bulky"], { dr: { bludgeoning: 1 }, strength: 9 }, "A thick pelt across the shoulders."],
  ["Mail Cloak", "cape-armor", "cloak", 1, gp(100), 40, ["bulky", "cumbersome", "noisy"], { strength: 11 }, "A very heavy mantle of linked rings."],
]);
