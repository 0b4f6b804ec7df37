import { B, cp, gp, P, sp } from "../gear";
import { weaponTable } from "./table";

// biome-ignore format: one weapon a line
export const thrown = weaponTable({ category: "simple", group: "thrown", ranged: true }, [
  ["Throwing Dagger", "thrown-daggers", gp(8), "1d4", [P], 0.25, ["light", "limit(only thrown)"], [30, 120]],
  ["Dart", "dart", cp(5), "1d4", [P], 0.25, ["light"], [20, 60]],
  ["Sling", "sling", sp(1), "1d4", [B], 0, ["light", "pellets"], [30, 120]],
]);
