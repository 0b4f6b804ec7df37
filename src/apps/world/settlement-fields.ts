import { activeRules } from "../../active-rules";
import type { ItemOf } from "../../rules/items";
import { DEALERS, SUPPLIES, UNDERWORLDS } from "../../rules/world/market/data";
import { LIFESTYLES, SETTLEMENT_SIZES, TAX_BASES } from "../../rules/world/settlement";
import { word } from "../../words";
import type { Section } from "../dialogs/prompt";
import { options } from "../form";
import { fieldsOf } from "../sheets/fields-of";

export function settlementSections(item: ItemOf<"settlement">): Section[] {
  const of = fieldsOf(item);
  const { active, tuning } = activeRules();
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
    {
      legend: word("market.trade"),
      fields: [
        of("check", "takesOrders", "takesOrders"),
        ...(tuning.vendors
          ? [
              of("select", "supply", "marketSupply", options(SUPPLIES, "market.supply")),
              of("select", "underworld", "underworld", options(UNDERWORLDS, "market.underworld")),
            ]
          : []),
        ...(active.has("illegal-goods")
          ? [
              of("number", "protection", "protectionLevel"),
              of("select", "dealer", "dealer", options(DEALERS, "market.dealer")),
            ]
          : []),
      ],
    },
    { fields: [of("notes", "description", "notes")] },
  ];
}
