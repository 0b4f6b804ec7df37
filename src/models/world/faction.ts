import { type FactionData, MAX_RANK } from "../../rules/world/pastimes/faction";
import { modelOf, type Schema, text, whole, yesOrNo } from "../fields";
import { basics } from "../item-basics";

export class FactionModel extends modelOf<FactionData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      rank: whole(0, 0, MAX_RANK),
      renown: whole(0, 0, MAX_RANK),
      requirement: text(),
      requirementMet: yesOrNo(),
    };
  }
}
