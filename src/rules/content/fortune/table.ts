import type { FortuneRow } from "../types";

export type Fortune = readonly [name: string, text: string];

export function fortuneTable(rows: readonly (readonly [low: number, high: number, ...Fortune])[]): FortuneRow[] {
  return rows.map(([low, high, name, text]) => ({
    key: name.toLowerCase().replaceAll(" ", "-"),
    range: [low, high],
    name,
    text,
  }));
}
