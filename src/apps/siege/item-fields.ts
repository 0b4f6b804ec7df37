import type { ItemOf } from "../../rules/items";
import type { Section } from "../dialogs/prompt";
import { fieldsOf } from "../sheets/fields-of";

export function artillerySections(item: ItemOf<"artillery">): Section[] {
  return [{ fields: [fieldsOf(item)("notes", "description", "description")] }];
}
