import { B, gp, P, S } from "../gear";
import { armorTable } from "./table";

// biome-ignore format: one piece a line
export const jacks = armorTable("jack", [
  ["Aketon", "sleeveless-jacket", "underlay", 1, gp(10), 8, ["concealed"], { soak: [B] }, "A quilted arming coat that cushions heavy blows."],
  ["Leather Tunic", "leather-vest", "underlay", 1, gp(10), 10, ["concealed"], { soak: [P] }, "Supple hide worn next to the skin, slow to let a point through."],
  ["Jack of Plates", "armor-vest", "underlay", 1, gp(10), 18, ["concealed"], { soak: [S] }, "Small iron squares sewn between layers of canvas."],
  ["Gambeson", "moncler-jacket", "underlay", 1, gp(5), 8, ["noisy"], {}, "A cheap, thickly stuffed jacket."],
  ["Overcoat", "pirate-coat", "overlay", 0, gp(5), 3, [], { coverage: 1 }, "A long, heavy coat that covers the gaps."],
  ["Boiled Leather", "leather-armor", "overlay", 1, gp(35), 3, [], {}, "Leather hardened and molded to the chest."],
  ["Padded Coif", "hood", "head", 0, gp(5), 1, [], { coverage: 1 }, "A quilted cap tied under the chin."],
  ["Padded Limb Guards", "elbow-pad", "hands", 0, gp(5), 2, [], { coverage: 1 }, "Quilted sleeves for the forearms."],
  ["Light Cloak", "cloak", "cloak", 0, gp(5), 1, ["stealthy"], {}, "A hooded wrap that hides the face and hands."],
]);
