import type { SheetTab } from "../tab";

export const featuresTab: SheetTab = { id: "features", context: () => ({}), clicks: {} };
