import { B, gp, P, sp } from "../gear";
import { weaponTable } from "./table";

// biome-ignore format: one weapon a line
const simple = weaponTable({ category: "simple", group: "bludgeon" }, [
  ["Club", "wood-club", sp(1), "1d8", [B], 2, ["nonlethal"]],
  ["Light Hammer", "claw-hammer", gp(2), "1d4", [B], 2, ["finesse", "light", "thrown"], [30, 60]],
  ["Greatclub", "bone-mace", sp(2), "1d10", [B], 10, ["heavy", "nonlethal", "twoHanded"]],
  ["Light Mace", "mace-head", gp(5), "1d6", [B], 4, ["finesse", "light"]],
  ["Sap", "baton", gp(1), "1d4", [B], 2, ["brutal", "concealed", "finesse", "light", "nonlethal"]],
]);

// biome-ignore format: one weapon a line
const martial = weaponTable({ category: "martial", group: "bludgeon" }, [
  ["Earthbreaker", "hammer-drop", gp(40), "2d6", [B], 14, ["heavy", "slow", "sundering(2)", "twoHanded", "wounding"]],
  ["Great Hammer", "flat-hammer", gp(8), "1d10", [B], 9, ["sundering(1)", "twoHanded"]],
  ["Mace", "flanged-mace", gp(7), "1d8", [B], 8, ["sundering(2)"]],
  ["Maul", "thor-hammer", gp(10), "1d10", [B], 10, ["heavy", "sundering(1)", "slow", "twoHanded", "vicious"]],
  ["Morningstar", "spiked-mace", gp(15), "1d8", [B, P], 4, ["sundering(2)", "vicious"]],
  ["Warhammer", "warhammer", gp(15), "1d8", [B], 2, ["sundering(1)", "versatile(1d10)"]],
]);

export const bludgeons = [...simple, ...martial];
