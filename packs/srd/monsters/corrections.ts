import type { Row } from "./rows";

/** Where dnd-oracle differs from the SRD: a column, what it says, and what it should. */
const CORRECTIONS: Record<string, [keyof Row, string, string][]> = {
  Assassin: [["traits", "13 (4d6)", "14 (4d6)"]],
  Azer: [
    ["ac", "15", "17"],
    ["ac_type", "armor", "armor, shield"],
  ],
  Basilisk: [["ac", "12", "15"]],
  "Black Pudding": [["condition_immunities", "harmed", "harmed, deafened"]],
  "Cult Fanatic": [["hp", "22", "33"]],
  "Giant Rat (Diseased)": [["actions", "3 (1d4 + 2)", "4 (1d4 + 2)"]],
  "Giant Goat": [["ac_type", "", "natural armor"]],
  "Hunter Shark": [["ac_type", "", "natural armor"]],
  Lizardfolk: [
    ["ac", "13", "15"],
    ["ac_type", "armor", "armor, shield"],
  ],
  "Shield Guardian": [["traits", "hit. point", "hit point"]],
  Solar: [["actions", "190 hit points", "100 hit points"]],
};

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
