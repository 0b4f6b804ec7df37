import { gp } from "../gear";
import { armorTable } from "./table";

// biome-ignore format: one piece a line
export const shields = armorTable("none", [
  ["Buckler", "attached-shield", "shield", 1, gp(5), 5, ["bashing(1d4 bludgeoning)", "freeHanded", "light", "nonlethal", "worn"], {}, "A small disc strapped to the forearm."],
  ["Light Shield", "round-shield", "shield", 1, gp(3), 5, ["bashing(1d4 bludgeoning)", "light", "nonlethal"], {}, "A thin board, quick in the hand."],
  ["Shield", "checked-shield", "shield", 2, gp(10), 6, ["bashing(1d6 bludgeoning)", "nonlethal"], {}, "Planks faced with hide and rimmed with iron."],
  ["Spiked Shield", "spiked-shield", "shield", 2, gp(17), 11, ["bashing(1d6 piercing)"], {}, "A shield with a point on its boss."],
  ["Tower Shield", "roman-shield", "shield", 4, gp(30), 45, ["bulky", "cover", "heavy"], { strength: 13 }, "A wall of wood nearly as tall as its bearer."],
]);
