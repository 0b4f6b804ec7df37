import { MAX_DICE } from "../rules/dice/formula";
import {
  AIM_EFFECTS,
  type ArtilleryData,
  BUILDING_MATERIALS,
  FACINGS,
  MISSILES,
  MOUNTS,
  OBJECT_KINDS,
  OBJECT_SIZES,
  SIEGE_DAMAGE,
  SUBSTANCES,
} from "../rules/siege/data";
import { amount, group, listOf, modelOf, modifier, oneOf, type Schema, text, whole, yesOrNo } from "./fields";
import { basics } from "./item-basics";

const MAX_THICKNESS = 400;

export function objectFields(): Schema {
  return {
    object: group({
      kind: oneOf(OBJECT_KINDS),
      size: oneOf(OBJECT_SIZES, "lg"),
      threshold: whole(0),
      material: oneOf(BUILDING_MATERIALS),
      thickness: amount(MAX_THICKNESS),
      substance: oneOf(["none", ...SUBSTANCES]),
      resilient: yesOrNo(true),
      inches: whole(1, 1, MAX_THICKNESS),
    }),
    siegeProficient: yesOrNo(),
  };
}

export class ArtilleryModel extends modelOf<ArtilleryData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      cost: amount(),
      horses: amount(),
      aim: modifier(),
      range: group({ min: whole(0), near: whole(100), long: whole(200) }),
      damage: group({ count: whole(3, 1, MAX_DICE), faces: whole(10, 2, 100), type: oneOf(SIEGE_DAMAGE) }),
      missile: oneOf(MISSILES),
      calibre: amount(),
      crew: whole(1, 1),
      loading: whole(1, 1),
      mount: oneOf(MOUNTS),
      facing: oneOf(FACINGS),
      members: listOf(text()),
      hands: whole(1),
      skill: whole(2, -5, 20),
      loaded: whole(0),
      aimer: text(),
      tries: whole(0),
      aims: listOf(oneOf(AIM_EFFECTS)),
    };
  }
}
