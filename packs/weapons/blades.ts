import { gp, P, S } from "../gear";
import { weaponTable } from "./table";

// biome-ignore format: one weapon a line
const simple = weaponTable({ category: "simple", group: "blade" }, [
  ["Dagger", "plain-dagger", gp(2), "1d4", [P], 1, ["finesse", "light", "thrown"], [20, 60]],
  ["Punch Dagger", "broad-dagger", gp(2), "1d4", [P], 1, ["concealed", "finesse", "light", "vicious"]],
  ["Stiletto", "stiletto", gp(5), "1d4", [P], 1, ["concealed", "brutal", "finesse", "light"]],
]);

// biome-ignore format: one weapon a line
const martial = weaponTable({ category: "martial", group: "blade" }, [
  ["Elven Curveblade", "crescent-blade", gp(50), "1d10", [S], 7, ["critical", "finesse", "parry", "twoHanded"]],
  ["Dueling Dagger", "sai", gp(12), "1d4", [P], 1, ["finesse", "light", "parry"]],
  ["Dueling Sword", "piercing-sword", gp(10), "1d6", [P], 1, ["defensive", "finesse", "parry"]],
  ["Falchion", "machete", gp(15), "2d4", [S], 8, ["brutal", "parry"]],
  ["Flamberge", "striped-sword", gp(50), "1d10", [S], 6, ["heavy", "parry", "slow", "twoHanded", "vicious"]],
  ["Greatsword", "two-handed-sword", gp(50), "3d4", [P, S], 6, ["heavy", "parry", "slow", "twoHanded", "wounding"]],
  ["Longsword", "pointy-sword", gp(10), "1d10", [P, S], 3, ["parry", "twoHanded"]],
  ["Rapier", "sword-hilt", gp(25), "1d8", [P], 2, ["critical", "finesse", "parry"]],
  ["Sabre", "sparkling-sabre", gp(25), "2d4", [S], 4, ["finesse", "mountedStrike", "parry"]],
  ["Scimitar", "crossed-sabres", gp(25), "1d6", [S], 3, ["finesse", "light", "mountedStrike", "parry"]],
  ["Shortsword", "gladius", gp(10), "1d6", [P], 2, ["finesse", "light", "opportunistic", "parry"]],
  ["Bastard Sword", "relic-blade", gp(15), "2d4", [S], 6, ["parry", "versatile(1d10)"]],
  ["Broadsword", "broadsword", gp(5), "2d4", [S], 4, ["parry"]],
  ["Double-Bladed Sword", "dervish-swords", gp(50), "2d4", [S], 10, ["heavy", "doubleSided", "parry", "twoHanded"]],
]);

export const blades = [...simple, ...martial];
