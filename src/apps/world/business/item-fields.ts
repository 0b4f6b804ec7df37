import type { ItemOf } from "../../../rules/items";
import { BUSINESS_KINDS, TEMPERS, TRADES } from "../../../rules/world/business/data";
import type { Section } from "../../dialogs/prompt";
import { options } from "../../form";
import { fieldsOf } from "../../sheets/fields-of";

/** The account is left out, as only the ledger's entries change it. */
export function businessSections(item: ItemOf<"business">): Section[] {
  const of = fieldsOf(item);
  return [
    {
      fields: [
        of("select", "kind", "businessKind", options(BUSINESS_KINDS, "businessKind")),
        of("number", "grade", "businessGrade"),
        of("select", "trade", "trade", options(TRADES, "business.edge")),
        of("number", "interest", "interest"),
        { ...of("check", "fortunes", "fortunes"), wide: true },
      ],
    },
    { fields: [of("notes", "description", "notes")] },
  ];
}

export function hirelingSections(item: ItemOf<"hireling">): Section[] {
  const of = fieldsOf(item);
  return [
    {
      fields: [
        of("number", "count", "hirelingCount"),
        of("number", "wage", "wageInCopper"),
        item.system.kind === "mercenary"
          ? of("select", "temper", "temper", options(TEMPERS, "temper"))
          : of("number", "modifier", "hirelingModifier"),
      ],
    },
    { fields: [of("notes", "description", "notes")] },
  ];
}
