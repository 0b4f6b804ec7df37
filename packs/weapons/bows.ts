import { B, gp, P } from "../gear";
import { weaponTable } from "./table";

// biome-ignore format: one weapon a line
const simple = weaponTable({ category: "simple", group: "bow", ranged: true }, [
  ["Hunter's Bow", "bow-arrow", gp(20), "1d6", [P], 2, ["twoHanded"], [80, 320]],
  ["Pellet Bow", "pocket-bow", gp(15), "1d4", [B], 2, ["pellets", "twoHanded"], [40, 160]],
]);

// biome-ignore format: one weapon a line
const martial = weaponTable({ category: "martial", group: "bow", ranged: true }, [
  ["Shortbow", "pocket-bow", gp(25), "1d6", [P], 2, ["brutal", "strength(9)", "twoHanded"], [80, 320]],
  ["Recurve Shortbow", "bow-string", gp(50), "1d6", [P], 2, ["brutal", "twoHanded"], [80, 320]],
  ["Composite Shortbow", "bow-arrow", gp(75), "1d8", [P], 2, ["brutal", "strength(11)", "twoHanded"], [100, 400]],
  ["Longbow", "high-shot", gp(50), "1d8", [P], 2, ["brutal", "limit(not mounted)", "strength(11)", "twoHanded"], [150, 600]],
  ["Recurve Longbow", "bowman", gp(75), "1d8", [P], 2, ["brutal", "limit(not mounted)", "strength(9)", "twoHanded"], [150, 600]],
  ["Composite Longbow", "archer", gp(125), "1d10", [P], 2, ["brutal", "limit(not mounted)", "strength(13)", "twoHanded"], [200, 800]],
  ["Greatbow", "heavy-arrow", gp(150), "1d12", [P], 4, ["brutal", "heavy", "limit(not mounted)", "slow", "strength(13)", "twoHanded", "volley", "wounding"], [250, 1000]],
]);

export const bows = [...simple, ...martial];
