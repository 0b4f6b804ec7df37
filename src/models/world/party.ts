import { CreatureModel } from "../creature";
import { listOf, type Schema, text } from "../fields";

export class PartyModel extends CreatureModel {
  static override defineSchema(): Schema {
    return { ...CreatureModel.defineSchema(), members: listOf(text()) };
  }
}
