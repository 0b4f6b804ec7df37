import { FAMILY_SIZES, type HouseholdData } from "../../rules/world/downtime/household";
import { LIFESTYLES } from "../../rules/world/settlement";
import { group, modelOf, oneOf, type Schema, text, whole, yesOrNo } from "../fields";
import { basics } from "../item-basics";

const count = () => whole(0, 0, Number.MAX_SAFE_INTEGER);

export class HouseholdModel extends modelOf<HouseholdData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      lifestyle: oneOf(LIFESTYLES, "modest"),
      family: oneOf(FAMILY_SIZES),
      wanting: yesOrNo(),
      forsaken: yesOrNo(),
      debt: count(),
      dues: whole(0, 0, 100_000_000),
      days: count(),
      accrued: count(),
      abed: count(),
      plan: group({ id: text(), activity: text(), choices: new foundry.data.fields.ObjectField(), once: yesOrNo() }),
      progress: group({ plan: text(), days: count(), done: yesOrNo() }),
    };
  }
}
