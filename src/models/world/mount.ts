import { MAX_EXHAUSTION } from "../../rules/engine/changes";
import { DIETS, MOUNT_KINDS, type MountData } from "../../rules/world/party/data";
import { amount, modelOf, modifier, oneOf, type Schema, whole, yesOrNo } from "../fields";
import { basics, price } from "../item-basics";

export class MountModel extends modelOf<MountData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      price: price(),
      weight: amount(),
      kind: oneOf(MOUNT_KINDS),
      speed: whole(4, 1, 100),
      miles: whole(12, 1, 1000),
      capacity: whole(0),
      seats: whole(1, 0, 100),
      diet: oneOf(DIETS),
      stamina: modifier(),
      survival: modifier(),
      barded: yesOrNo(),
      exhaustion: whole(0, 0, MAX_EXHAUSTION),
      unfed: whole(0),
      broken: yesOrNo(),
    };
  }
}
