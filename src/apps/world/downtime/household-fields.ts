import { activeRules } from "../../../active-rules";
import type { ItemOf } from "../../../rules/items";
import type { Section } from "../../dialogs/prompt";
import { fieldsOf } from "../../sheets/fields-of";

/** Lifestyle, family and plan are chosen on the party's Downtime tab. */
export function householdSections(item: ItemOf<"household">): Section[] {
  const of = fieldsOf(item);
  const { active } = activeRules();
  return [
    {
      fields: [
        of("number", "debt", "householdDebt"),
        ...(active.has("assets") ? [of("number", "dues", "monthlyDues")] : []),
        ...(active.has("family-expenses") ? [of("check", "forsaken", "familyForsaken")] : []),
      ],
    },
    { fields: [of("notes", "description", "notes")] },
  ];
}
