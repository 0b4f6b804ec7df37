import { B, gp, P, S } from "../gear";
import { weaponTable } from "./table";

// biome-ignore format: one weapon a line
const simple = weaponTable({ category: "simple", group: "axe" }, [
  ["Handaxe", "wood-axe", gp(5), "1d6", [S], 2, ["finesse", "light", "thrown"], [20, 60]],
  ["Hatchet", "hatchet", gp(3), "1d4", [S], 1, ["finesse", "light", "thrown"], [30, 60]],
]);

// biome-ignore format: one weapon a line
const martial = weaponTable({ category: "martial", group: "axe" }, [
  ["Battleaxe", "battle-axe", gp(10), "1d8", [S], 4, ["sweeping", "versatile(1d10)"]],
  ["Broadaxe", "sharp-axe", gp(8), "1d10", [S], 5, ["sweeping", "twoHanded"]],
  ["Greataxe", "war-axe", gp(30), "1d12", [S], 7, ["heavy", "slow", "sweeping", "twoHanded", "wounding"]],
  ["Maulaxe", "battered-axe", gp(25), "1d8", [B, S], 4, ["sweeping", "sundering(2)", "versatile(1d10)"]],
  ["Dwarven Urgosh", "axe-sword", gp(50), "2d4", [B, S, P], 12, ["heavy", "doubleSided", "slow", "sweeping", "twoHanded"]],
  ["Waraxe", "fire-axe", gp(7), "1d8", [S], 3, ["sweeping"]],
]);

export const axes = [...simple, ...martial];
