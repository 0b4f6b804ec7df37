import { B, gp, P, S, sp } from "../gear";
import { weaponTable } from "./table";

// biome-ignore format: one weapon a line
const simple = weaponTable({ category: "simple", group: "flexible" }, [
  ["Whip", "whip", gp(2), "1d4", [S], 3, ["bypass", "disarming", "finesse", "grappling", "nonlethal", "reach", "restraining(hand)", "tripping", "weak"]],
  ["Lasso", "lasso", sp(1), "", [], 5, ["breakable", "bypass", "finesse", "grappling", "restraining(body/legs)", "reach", "thrown"], [20, 60]],
  ["Peasant Flail", "flail", gp(8), "1d8", [B, P], 5, ["bypass", "twoHanded"]],
  ["Scourge", "slavery-whip", gp(1), "1d4", [S], 1, ["bypass", "disarming", "finesse", "nonlethal"]],
]);

// biome-ignore format: one weapon a line
const martial = weaponTable({ category: "martial", group: "flexible" }, [
  ["Bolas", "bolas", gp(5), "", [], 2, ["breakable", "bypass", "finesse", "grappling", "restraining(legs)", "reach", "thrown"], [20, 60]],
  ["Net", "fishing-net", gp(1), "", [], 3, ["breakable", "finesse", "grappling", "restraining(all/hand)", "thrown"], [5, 15]],
  ["Barbed Net", "barbed-wire", gp(20), "", [], 6, ["breakable", "finesse", "grappling", "ongoing(1)", "restraining(all/hand)", "thrown"], [5, 15]],
  ["Light Chain", "wavy-chains", gp(15), "1d4", [B], 5, ["breakable", "bypass", "finesse", "grappling", "restraining(hand)", "reach", "tripping", "twoHanded"]],
  ["Spiked Chain", "crossed-chains", gp(25), "2d4", [P], 10, ["breakable", "bypass", "finesse", "grappling", "ongoing(1)", "reach", "twoHanded"]],
  ["Flail", "flail", gp(10), "1d8", [B, P], 2, ["bypass"]],
  ["Dire Flail", "spiked-ball", gp(90), "2d4", [B, P], 10, ["bypass", "doubleSided", "heavy", "twoHanded"]],
  ["Heavy Flail", "flail", gp(15), "1d10", [B, P], 10, ["bypass", "heavy", "twoHanded"]],
  ["Staff Flail", "crook-flail", gp(15), "2d4", [B, P], 10, ["bypass", "parry", "reach", "twoHanded"]],
  ["Combat Whip", "whiplash", gp(5), "1d4", [S], 3, ["bypass", "disarming", "finesse", "grappling", "reach", "restraining(hand)", "tripping", "vicious"]],
]);

export const flexible = [...simple, ...martial];
