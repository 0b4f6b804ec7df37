import { keyOf } from "../../../src/rules/catalog";
import { blankEquipmentData, type EquipmentData } from "../../../src/rules/inventory/data";
import { capitalized, type Entry } from "../../documents";
import { cp, gp, type Price, sp } from "../../gear";
import { plainText, srdRows } from "../source";

interface Source {
  name: string;
  cost_gp: number;
  cost_unit: Price["denomination"];
  weight: number | null;
  description: string | null;
}

/** `from` is the package's name for it, where that has other words than ours. */
type Figures = Partial<EquipmentData> & { from?: string };
export type Row = [name: string, icon: string, size: EquipmentData["size"], figures?: Figures];

const MEASURE = /\((.*\d.*|one .*)\)/;
/** "Hempen Rope" and "Rope, hempen (50 feet)" have the same words. */
const wordsOf = (name: string) =>
  keyOf(name.replace(/\(.*\)/, ""))
    .split("-")
    .toSorted()
    .join();
const SOURCES = new Map(srdRows<Source>("equipment").map((row) => [wordsOf(row.name), row]));

function priceOf({ cost_gp: gold, cost_unit: coin }: Source): Price {
  if (coin === "cp") return cp(Math.round(gold * 100));
  return coin === "sp" ? sp(Math.round(gold * 10)) : gp(gold);
}

function listed(name: string): Pick<EquipmentData, "price" | "weight" | "description"> {
  const source = SOURCES.get(wordsOf(name));
  if (!source) throw new Error(`The SRD lists no gear named "${name}"`);
  const measure = MEASURE.exec(source.name)?.[1];
  const description = [measure && `${capitalized(measure)}.`, plainText(source.description)]
    .filter(Boolean)
    .join("\n\n");
  return { price: priceOf(source), weight: source.weight ?? 0, description };
}

/** A row's figures mend the package's. One with a price and a description of its own is not looked up. */
export function gearTable(shared: Figures, rows: Row[]): Entry<"equipment">[] {
  const { key: _key, ...blank } = blankEquipmentData();
  return rows.map(([name, icon, size, own]) => {
    const { from = name, ...figures } = { ...shared, ...own };
    const found = figures.price && figures.description ? {} : listed(from);
    return { name, icon, system: { ...blank, mass: "normal", place: "other", size, ...found, ...figures } };
  });
}
