import { B, gp, S } from "../gear";
import { weaponTable } from "./table";

/** The formula is an unarmed strike's 1 damage plus the 1 that this gear adds. */
// biome-ignore format: one weapon a line
export const unarmed = weaponTable({ category: "simple", group: "unarmed" }, [
  ["Armored Glove", "mailed-fist", gp(2), "2", [B], 1, ["beatdown(1d6)", "finesse", "freeHanded", "light", "nonlethal", "worn"]],
  ["Clawed Gauntlet", "steel-claws", gp(5), "2", [S], 1, ["beatdown(1d6)", "finesse", "freeHanded", "light", "vicious", "worn"]],
  ["Brass Knuckles", "brass-knuckles", gp(1), "2", [B], 1, ["concealed", "beatdown(1d4)", "finesse", "freeHanded", "light", "nonlethal"]],
]);
