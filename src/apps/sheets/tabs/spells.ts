import type { SheetTab } from "../tab";

export const spellsTab: SheetTab = { id: "spells", context: () => ({}), clicks: {} };
