import type { ItemOf } from "../../rules/items";
import { RELATIONSHIPS } from "../../rules/persona/data";
import type { Section } from "../dialogs/prompt";
import { options } from "../form";
import { fieldsOf } from "../sheets/fields-of";

export function contactSections(item: ItemOf<"contact">): Section[] {
  const of = fieldsOf(item);
  return [
    {
      fields: [
        of("text", "role", "contactRole"),
        of("text", "home", "contactHome"),
        of("select", "relationship", "relationship", options(RELATIONSHIPS, "relationship")),
        of("number", "bond", "bondRoll"),
        of("number", "owes", "favorsTheyOwe"),
        of("number", "isOwed", "favorsYouOwe"),
      ],
    },
    { fields: [of("notes", "description", "notes")] },
  ];
}
