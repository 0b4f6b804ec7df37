import type { SheetTab } from "../tab";

export const storyTab: SheetTab = { id: "story", context: () => ({}), clicks: {} };
