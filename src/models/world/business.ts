import { SKILLS } from "../../rules/vocabulary";
import {
  BUSINESS_KINDS,
  BUSINESS_STATES,
  type BusinessData,
  HIRELING_KINDS,
  type HirelingData,
  MAX_GRADE,
  MAX_HIRED,
  MAX_MODIFIER,
  TEMPERS,
  TRADES,
} from "../../rules/world/business/data";
import {
  amount,
  group,
  listOf,
  modelOf,
  oneOf,
  type Schema,
  signedTally,
  tally,
  text,
  whole,
  wholeOrNull,
  yesOrNo,
} from "../fields";
import { basics } from "../item-basics";

export class BusinessModel extends modelOf<BusinessData>() {
  static defineSchema(): Schema {
    const part = group({ key: text(), copper: signedTally() });
    return {
      ...basics(),
      kind: oneOf(BUSINESS_KINDS),
      grade: whole(3, 1, MAX_GRADE),
      state: oneOf(BUSINESS_STATES),
      settlement: text(),
      retryAt: signedTally(),
      workdays: whole(0),
      builtAt: signedTally(),
      settledAt: signedTally(),
      skill: oneOf(SKILLS, "per"),
      master: text(),
      subskill: text(),
      masterBonus: wholeOrNull({ min: 0, max: MAX_MODIFIER }),
      hands: whole(0, 0, 100),
      masterUnpaid: whole(0),
      handsUnpaid: whole(0),
      account: signedTally(),
      borrows: yesOrNo(true),
      interest: whole(0, 0, 100),
      trade: oneOf(TRADES),
      fortunes: yesOrNo(true),
      lucky: yesOrNo(),
      ledger: listOf(
        group({ at: signedTally(), kind: text(), roll: wholeOrNull(), parts: listOf(part), balance: signedTally() }),
      ),
    };
  }
}

export class HirelingModel extends modelOf<HirelingData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      kind: oneOf(HIRELING_KINDS),
      count: whole(1, 1, MAX_HIRED),
      modifier: whole(0, 0, MAX_MODIFIER),
      cr: amount(30),
      temper: oneOf(TEMPERS),
      wage: tally(),
      paidUntil: signedTally(),
      keptOn: yesOrNo(),
    };
  }
}
