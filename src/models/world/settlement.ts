import { LIFESTYLES, SETTLEMENT_SIZES, type SettlementData, TAX_BASES } from "../../rules/world/settlement";
import { group, modelOf, oneOf, type Schema, whole, yesOrNo } from "../fields";
import { basics } from "../item-basics";

export class SettlementModel extends modelOf<SettlementData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      size: oneOf(SETTLEMENT_SIZES, "smallTown"),
      lifestyle: oneOf(LIFESTYLES, "modest"),
      here: yesOrNo(),
      tax: group({ on: oneOf(TAX_BASES, "expenses"), percent: whole(10, 0, 100), rising: yesOrNo() }),
    };
  }
}
