import type { ItemOf } from "../../rules/items";
import type { Section } from "../dialogs/prompt";
import { fieldsOf } from "../sheets/fields-of";

export function advancementSections(item: ItemOf<"class"> | ItemOf<"subclass" | "race" | "background">): Section[] {
  return [{ fields: [fieldsOf(item)("notes", "description", "description")] }];
}
