import { BODY_SHAPES, CURRENCIES, EQUIPMENT_KINDS, type EquipmentData } from "../rules/inventory/data";
import { keyed } from "../rules/vocabulary";
import { DIETS } from "../rules/world/party/data";
import { amount, group, listOf, modelOf, oneOf, type Schema, tally, text, whole, wholeOrNull, yesOrNo } from "./fields";
import { gear } from "./item-basics";
import { usable } from "./powers";

export function inventoryFields(): Schema {
  return {
    currency: group(keyed(CURRENCIES, () => tally())),
    bodyShape: oneOf(BODY_SHAPES),
  };
}

export class EquipmentModel extends modelOf<EquipmentData>() {
  static defineSchema(): Schema {
    return {
      ...gear(),
      ...usable(),
      kind: oneOf(EQUIPMENT_KINDS),
      consumable: yesOrNo(),
      fresh: yesOrNo(),
      tainted: yesOrNo(),
      spoilsAt: wholeOrNull(),
      drunk: whole(0),
      diet: oneOf(DIETS),
      capacity: group({ slots: whole(0), weight: amount() }),
      weightless: yesOrNo(),
      setDown: yesOrNo(),
      light: group({ bright: whole(0), dim: whole(0), angle: whole(360, 1, 360) }),
      contents: listOf(group({ key: text(), quantity: whole(1) })),
    };
  }
}
