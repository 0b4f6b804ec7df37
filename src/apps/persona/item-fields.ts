import type { ItemOf } from "../../rules/items";
import type { Section } from "../dialogs/prompt";
import { fieldsOf } from "../sheets/fields-of";

export function contactSections(item: ItemOf<"contact">): Section[] {
  return [{ fields: [fieldsOf(item)("notes", "description", "description")] }];
}
