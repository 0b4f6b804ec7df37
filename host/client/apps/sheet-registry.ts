import type { Data, Loose } from "../../common/types.ts";
import { CONFIG } from "../core/state.ts";
import type { Document } from "../documents/document.ts";
import { typesOf } from "../documents/schema.ts";
import type { ApplicationV2 } from "./application.ts";

type Sheet = typeof ApplicationV2;
type Target = { documentName: string };

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: Target,
    scope: string,
    cls: Sheet,
    { types, makeDefault = false, label }: Data = {},
  ): void {
    const { sheetClasses } = CONFIG[documentName];
    const id = `${scope}.${cls.name}`;
    for (const type of types ?? typesOf(documentName)) {
      sheetClasses[type] = { ...sheetClasses[type], [id]: { id, cls, label, default: makeDefault } };
    }
  },

  unregisterSheet({ documentName }: Target, scope: string, cls: Sheet, { types }: Data = {}): void {
    for (const type of types ?? typesOf(documentName))
      delete CONFIG[documentName].sheetClasses[type]?.[`${scope}.${cls.name}`];
  },
};

export function sheetClassFor(document: Document): Sheet | undefined {
  const sheets = Object.values<Loose>(CONFIG[document.documentName].sheetClasses[document.type ?? "base"] ?? {});
  return (sheets.findLast((sheet) => sheet.default) ?? sheets.at(-1))?.cls;
}
