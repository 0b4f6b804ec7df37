import type { ArtilleryData } from "../rules/siege/data";
import { group, modelOf, type Schema, whole } from "./fields";
import { basics } from "./item-basics";

export function objectFields(): Schema {
  return { object: group({ threshold: whole(0) }) };
}

export class ArtilleryModel extends modelOf<ArtilleryData>() {
  static defineSchema(): Schema {
    return { ...basics(), loaded: whole(0) };
  }
}
