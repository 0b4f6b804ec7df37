import { DEALERS, FIND_OUTCOMES, LEAD_KINDS, SUPPLIES, UNDERWORLDS } from "../../rules/world/market/data";
import { LIFESTYLES, SETTLEMENT_SIZES, type SettlementData, TAX_BASES } from "../../rules/world/settlement";
import {
  entries,
  group,
  modelOf,
  modifier,
  oneOf,
  type Schema,
  signedTally,
  tally,
  text,
  whole,
  yesOrNo,
} from "../fields";
import { basics } from "../item-basics";

const ware = () => ({ name: text(), ware: text(), masterwork: whole(0) });

export class SettlementModel extends modelOf<SettlementData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      size: oneOf(SETTLEMENT_SIZES, "smallTown"),
      lifestyle: oneOf(LIFESTYLES, "modest"),
      here: yesOrNo(),
      tax: group({ on: oneOf(TAX_BASES, "expenses"), percent: whole(10, 0, 100), rising: yesOrNo() }),
      takesOrders: yesOrNo(),
      supply: oneOf(SUPPLIES, "usual"),
      underworld: oneOf(UNDERWORLDS),
      protection: whole(15, 1, 40),
      dealer: oneOf(DEALERS),
      finds: entries({
        ...ware(),
        outcome: oneOf(FIND_OUTCOMES),
        until: signedTally(),
        dc: modifier(),
        offer: tally(),
        magical: yesOrNo(),
      }),
      orders: entries({ ...ware(), quantity: whole(1), paid: tally(), payer: text(), due: signedTally() }),
      leads: entries({ kind: oneOf(LEAD_KINDS), terms: whole(0), until: signedTally() }),
    };
  }
}
