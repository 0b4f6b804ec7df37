import { B, gp, P, S } from "../gear";
import { weaponTable } from "./table";

// biome-ignore format: one weapon a line
export const crossbows = weaponTable({ category: "simple", group: "crossbow", ranged: true }, [
  ["Hand Crossbow", "crossbow", gp(75), "1d6", [P], 3, ["light", "loading", "pointBlank"], [30, 120]],
  ["Repeating Hand Crossbow", "crossbow", gp(400), "1d6", [P], 5, ["light", "loading(5)", "mag(6)", "pointBlank"], [30, 120]],
  ["Light Crossbow", "crossbow", gp(25), "1d8", [P], 5, ["loading(1)", "stock", "twoHanded"], [80, 320]],
  ["Double Light Crossbow", "crossbow", gp(50), "1d8", [P], 9, ["loading(2)", "mag(2)", "stock", "twoHanded"], [80, 320]],
  ["Repeating Light Crossbow", "crossbow", gp(250), "1d8", [P], 8, ["loading(5)", "mag(6)", "twoHanded"], [30, 120]],
  ["Heavy Crossbow", "crossbow", gp(50), "1d10", [P], 18, ["heavy", "loading(2)", "stock", "twoHanded"], [100, 400]],
  ["Double Heavy Crossbow", "crossbow", gp(100), "1d10", [P], 36, ["heavy", "loading(4)", "mag(2)", "twoHanded"], [75, 300]],
  ["Repeating Heavy Crossbow", "crossbow", gp(300), "1d10", [P], 24, ["heavy", "loading(7)", "mag(6)", "twoHanded"], [50, 200]],
  ["Blade Crossbow", "crossbow", gp(300), "1d4", [S], 19, ["caliber(3)", "loading(1)", "stock", "twoHanded"], [50, 200]],
  ["Pellet Crossbow", "crossbow", gp(20), "1d6", [B], 5, ["loading", "pellets", "stock", "twoHanded"], [40, 160]],
]);
