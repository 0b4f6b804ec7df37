import type { BodyRegion, DamageType } from "../../vocabulary";
import type { InjuryRow, Range } from "../types";

export type Injury = readonly [name: string, region: BodyRegion, ...sentences: string[]];

type Nine<T> = readonly [T, T, T, T, T, T, T, T, T];

/** All thirteen tables divide the d20 alike. */
const RANGES: Nine<Range> = [
  [1, 1],
  [2, 2],
  [3, 3],
  [4, 4],
  [5, 7],
  [8, 10],
  [11, 13],
  [14, 16],
  [17, 20],
];

/** Takes the injuries worst first. */
export function injuryTable(type: DamageType, injuries: Nine<Injury>): InjuryRow[] {
  return injuries.map(([name, region, ...sentences], index) => ({
    key: `${type}-${name.toLowerCase().replaceAll(" ", "-")}`,
    range: RANGES[index] as Range,
    name,
    region,
    text: sentences.join(" "),
  }));
}
