const NARROWEST = 28;
const WIDEST = 120;
/** Fewer lines with words on both sides of a gap are a table, or chance. */
const LEAST_ROWS = 4;

/** Text that keeps a page's layout has two columns side by side. This puts the right one under the left. */
export function inOneColumn(text: string): string {
  if (!text.includes("   ")) return text;
  const lines = text.split(/\r\n?|\n/);
  for (let gutter = NARROWEST; gutter <= WIDEST; gutter++) {
    if (lines.some((line) => line.slice(gutter, gutter + 2).trim() !== "")) continue;
    const left = lines.map((line) => line.slice(0, gutter));
    const right = lines.map((line) => line.slice(gutter));
    const rows = right.filter((words, index) => /[a-z] [a-z]/.test(words) && left[index]?.trim());
    // No gap further right has more beside it.
    return rows.length < LEAST_ROWS ? text : [left, right].map((column) => column.join("\n").trim()).join("\n");
  }
  return text;
}
