/** One row of a table. It holds from its figure up to the next row's. */
export interface Band {
  from: number;
}

/** The rows go from low to high, and the first also takes whatever is below it. */
export function rowFor<Table extends readonly [Band, ...Band[]]>(table: Table, value: number): Table[number] {
  return table.findLast(({ from }) => from <= value) ?? table[0];
}
