export const code = (text: string): string => `\`${text}\``;

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

export function page(...blocks: string[]): string {
  return `${["<!-- Written by `npm run docs`. Edit scripts/docs, not this page. -->", ...blocks].join("\n\n")}\n`;
}
