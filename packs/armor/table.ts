import { type ArmorData, PLAIN_MAKE } from "../../src/rules/items";
import { type ArmorSlot, type Frame, keyed, PHYSICAL_TYPES } from "../../src/rules/vocabulary";
import type { Entry } from "../documents";
import { gear, type Price, type PropertyText } from "../gear";

type Figures = Partial<Pick<ArmorData, "soak" | "coverage" | "strength"> & { dr: Partial<ArmorData["dr"]> }>;

type Row = [
  name: string,
  icon: string,
  slot: ArmorSlot,
  ac: number,
  price: Price,
  weight: number,
  properties: PropertyText[],
  figures: Figures,
  description: string,
];

export function armorTable(frame: Frame, rows: Row[]): Entry<"armor">[] {
  return rows.map(([name, icon, slot, ac, price, weight, properties, figures, description]) => ({
    name,
    icon,
    system: {
      description,
      ...gear(price, weight, properties),
      slot,
      frame,
      ac,
      dr: keyed(PHYSICAL_TYPES, (type) => figures.dr?.[type] ?? 0),
      soak: figures.soak ?? [],
      coverage: figures.coverage ?? 0,
      strength: figures.strength ?? 0,
      ...PLAIN_MAKE,
      wear: 0,
      sundered: false,
      upkeep: "sound",
      fit: "any",
      visorDown: false,
    },
  }));
}
