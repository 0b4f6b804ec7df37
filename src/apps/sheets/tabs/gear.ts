import { gearRows } from "../gear-context";
import type { SheetTab } from "../tab";

export const gearTab: SheetTab = {
  id: "gear",
  context: (_actor, creature, pictures) => gearRows(creature, pictures),
  clicks: {},
};
