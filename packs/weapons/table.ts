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

export function weaponTable({ category, group, ranged = false, grants = [] }: Heading, rows: Row[]): Entry<"weapon">[] {
  return rows.map(([name, icon, price, formula, types, weight, properties, [normal, long] = [0, 0]]) => ({
    name,
    icon,
    system: {
      description: NOTES[name] ?? "",
      ...gear(price, weight, [...properties, ...grants]),
      category,
      group,
      ranged,
      range: { normal, long },
      damage: { formula, types },
      extraDamage: { formula: "", type: "fire" },
      ability: "auto",
      proficient: true,
      attackBonus: 0,
      damageBonus: 0,
    },
  }));
}
