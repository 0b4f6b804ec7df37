import type { SheetTab } from "../sheets/tab";

/** The part of the sheet's header that is about classes and levels. */
export const careerPart: SheetTab = { id: "career", context: () => ({}), clicks: {} };
