import { FAMILY_SIZES, type HouseholdData } from "../../rules/world/downtime/household";
import { LIFESTYLES } from "../../rules/world/settlement";
import { group, modelOf, oneOf, type Schema, tally, text, whole, yesOrNo } from "../fields";
import { basics } from "../item-basics";

export class HouseholdModel extends modelOf<HouseholdData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      lifestyle: oneOf(LIFESTYLES, "modest"),
      family: oneOf(FAMILY_SIZES),
      wanting: yesOrNo(),
      forsaken: yesOrNo(),
      debt: tally(),
      dues: whole(0, 0, 100_000_000),
      days: tally(),
      accrued: tally(),
      abed: tally(),
      plan: group({ id: text(), activity: text(), choices: new foundry.data.fields.ObjectField(), once: yesOrNo() }),
      progress: group({ plan: text(), days: tally(), done: yesOrNo() }),
    };
  }
}
