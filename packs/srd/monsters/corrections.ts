import type { Row } from "./rows";

/** Where dnd-oracle differs from the SRD: a column, what it says, and what it should. */
const CORRECTIONS: Record<string, [keyof Row, string, string][]> = {};

export function corrected(row: Row): Row {
  const mended = { ...row };
  for (const [column, wrong, right] of CORRECTIONS[row.name] ?? []) {
    const text = String(mended[column] ?? "");
    if (!text.includes(wrong)) throw new Error(`The ${column} of ${row.name} no longer says "${wrong}"`);
    const value = text.replace(wrong, right);
    Object.assign(mended, { [column]: typeof row[column] === "number" ? Number(value) : value });
  }
  return mended;
}
