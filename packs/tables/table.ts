import { english } from "../../scripts/english";
import { iconPath } from "../../src/icons";
import type { Range } from "../../src/rules/content/types";
import type { Text } from "../../src/rules/text";
import type { PackTable } from "../documents";
import { stableId } from "../keys";

export const PACK = "tables";

export interface TableEntry {
  key: string;
  name: string;
  icon: string;
  formula: string;
  text: string;
  rows: readonly { key: string; range: Range; name: Text; text: Text; documentUuid?: string }[];
}

function paragraph(text: string): string {
  return `<p>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`;
}

export function rollTable({ key, name, icon, formula, text, rows }: TableEntry, folder: string): PackTable {
  const img = iconPath(icon);
  return {
    _id: stableId(PACK, key),
    name,
    img,
    folder,
    description: paragraph(text),
    formula,
    replacement: true,
    displayRoll: true,
    results: rows.map((row) => ({
      _id: stableId(PACK, `${key}/${row.key}`),
      ...(row.documentUuid ? { type: "document", documentUuid: row.documentUuid } : { type: "text" }),
      name: english(row.name),
      img,
      description: paragraph(english(row.text)),
      range: row.range,
      weight: row.range[1] - row.range[0] + 1,
    })),
  };
}
