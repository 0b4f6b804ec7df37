import { B, gp, P, S, sp } from "../gear";
import { weaponTable } from "./table";

// biome-ignore format: one weapon a line
const simple = weaponTable({ category: "simple", group: "polearm" }, [
  ["Crook", "shepherds-crook", gp(1), "2d4", [B], 5, ["finesse", "nonlethal", "tripping", "twoHanded"]],
  ["Javelin", "thrown-spear", sp(5), "1d6", [P], 2, ["fragile(5)", "sharp(1)", "thrown"], [30, 120]],
  ["Longspear", "spears", gp(5), "1d8", [P], 9, ["heavy", "long", "mountedStrike", "reach", "sharp(1)", "threatening", "twoHanded"]],
  ["Quarterstaff", "bo", sp(2), "1d6", [B], 4, ["finesse", "nonlethal", "parry", "versatile(2d4)"]],
  ["Spear", "stone-spear", gp(1), "1d6", [P], 3, ["finesse", "mountedStrike", "sharp(1)", "threatening", "thrown", "versatile(1d8)"], [20, 60]],
  ["Boar Spear", "barbed-spear", gp(5), "1d6", [P], 8, ["grappling", "preventing", "versatile(1d8)"]],
]);

// biome-ignore format: one weapon a line
const martial = weaponTable({ category: "martial", group: "polearm" }, [
  ["Boarding Gaff", "spear-hook", gp(8), "2d4", [P], 8, ["doubleSided", "grappling", "hooked", "tripping", "twoHanded"]],
  ["Glaive", "glaive", gp(20), "1d10", [S], 6, ["heavy", "reach", "sweeping", "twoHanded"]],
  ["Guisarme", "sharp-halberd", gp(12), "1d10", [P], 10, ["heavy", "long", "reach", "slow", "threatening", "tripping", "twoHanded"]],
  ["Halberd", "halberd", gp(20), "1d12", [P, S], 6, ["heavy", "long", "reach", "slow", "threatening", "twoHanded", "wounding"]],
  ["Combat Lance", "mounted-knight", gp(10), "1d10", [P], 6, ["limit(mounted)", "long", "mountedStrike", "reach"]],
  ["Light Lance", "cavalry", gp(7), "2d4", [P], 4, ["finesse", "limit(mounted)", "long", "mountedStrike", "reach"]],
  ["Great Lance", "mounted-knight", gp(20), "2d6", [P], 10, ["heavy", "limit(mounted)", "long", "mountedStrike", "reach", "slow", "wounding"]],
  ["Lucerne", "war-pick", gp(15), "1d10", [B, P], 12, ["heavy", "long", "reach", "sundering(2)", "slow", "threatening", "twoHanded"]],
  ["Pike", "pikeman", gp(5), "1d10", [P], 18, ["heavy", "long", "reach", "sharp(1)", "slow", "threatening", "twoHanded"]],
  ["Pincer Staff", "crescent-staff", gp(15), "1d4", [P], 10, ["grappling", "long", "preventing", "reach", "twoHanded"]],
  ["Ranseur", "harpoon-trident", gp(25), "2d4", [P], 12, ["disarming", "heavy", "long", "reach", "sharp(1)", "slow", "threatening", "twoHanded"]],
  ["Hooked Spear", "spear-hook", gp(2), "1d6", [P], 3, ["finesse", "grappling", "hooked", "light", "sharp(1)", "tripping", "versatile(1d8)"]],
  ["Talon Spear", "barbed-spear", gp(5), "1d6", [P], 4, ["disarming", "finesse", "sharp(1)", "versatile(1d8)"]],
  ["Weighted Spear", "spear-feather", sp(7), "2d4", [B, P], 8, ["finesse", "parry", "sharp(1)", "twoHanded"]],
  ["Trident", "trident", gp(5), "1d8", [P], 4, ["disarming", "finesse", "sharp(1)", "threatening", "thrown", "versatile(1d10)"], [20, 60]],
  ["Great Trident", "harpoon-trident", gp(12), "1d12", [P], 8, ["disarming", "sharp(1)", "slow", "threatening", "twoHanded"]],
]);

export const polearms = [...simple, ...martial];
