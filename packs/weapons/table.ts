import { blankWeaponData, type WeaponData } from "../../src/rules/items";
import type { PhysicalType, WeaponCategory, WeaponGroup } from "../../src/rules/vocabulary";
import type { Entry } from "../documents";
import { gear, type Price, type PropertyText } from "../gear";
import { NOTES } from "./notes";

interface Heading {
  category: WeaponCategory;
  group: WeaponGroup;
  ranged?: boolean;
  /** Properties of every weapon in the table. */
  grants?: PropertyText[];
}

type Row = [
  name: string,
  icon: string,
  price: Price,
  formula: string,
  types: PhysicalType[],
  weight: number,
  properties: PropertyText[],
  range?: [normal: number, long: number],
];

const { key: _key, ...BLANK } = blankWeaponData();

function ammunitionFor(name: string, group: WeaponGroup, properties: PropertyText[]): WeaponData["ammunition"] {
  if (properties.includes("pellets")) return "pellet";
  if (group === "firearm") return properties.some((text) => text.startsWith("buckshot")) ? "shell" : "bullet";
  if (group === "bow") return name === "Greatbow" ? "greatArrow" : "arrow";
  if (group === "crossbow") return "quarrel";
  return name.includes("Blowgun") ? "needle" : "none";
}

/** These have no metal to reforge once they crack. */
const WOODEN = ["Club", "Greatclub", "Crook", "Quarterstaff", "Wooden Stake"];

export function weaponTable({ category, group, ranged = false, grants = [] }: Heading, rows: Row[]): Entry<"weapon">[] {
  return rows.map(([name, icon, price, formula, types, weight, properties, [normal, long] = [0, 0]]) => ({
    name,
    icon,
    system: {
      ...BLANK,
      description: NOTES[name] ?? "",
      ...gear(price, weight, [...properties, ...grants]),
      material: WOODEN.includes(name) ? "wood" : BLANK.material,
      category,
      group,
      ranged,
      range: { normal, long },
      damage: { formula, types },
      ammunition: ranged ? ammunitionFor(name, group, properties) : "none",
    },
  }));
}
