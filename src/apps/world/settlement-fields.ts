import type { ItemOf } from "../../rules/items";
import { LIFESTYLES, SETTLEMENT_SIZES, TAX_BASES } from "../../rules/world/settlement";
import type { Section } from "../dialogs/prompt";
import { options } from "../form";
import { fieldsOf } from "../sheets/fields-of";

export function settlementSections(item: ItemOf<"settlement">): Section[] {
  const of = fieldsOf(item);
  return [
    {
      fields: [
        of("select", "size", "settlementSize", options(SETTLEMENT_SIZES, "settlementSize")),
        of("select", "lifestyle", "commonLifestyle", options(LIFESTYLES, "lifestyle")),
        of("select", "tax.on", "taxBase", options(TAX_BASES, "taxBase")),
        of("number", "tax.percent", "taxPercent"),
        of("check", "tax.rising", "risingTax"),
      ],
    },
    { fields: [of("notes", "description", "notes")] },
  ];
}
