import {
  type ClassData,
  GRANT_KINDS,
  GRANT_LIMITS,
  type OriginData,
  PROGRESSIONS,
  REPERTOIRES,
} from "../rules/advancement/data";
import { ABILITIES, SIZES } from "../rules/vocabulary";
import { group, listOf, modelOf, oneOf, type Schema, text, whole, yesOrNo } from "./fields";
import { basics } from "./item-basics";

export function advancementFields(): Schema {
  const { ObjectField } = foundry.data.fields;
  return {
    advancement: group({
      milestones: whole(0, 0, 20),
      ingenuity: whole(0, 0, 100),
      gifts: listOf(new ObjectField()),
      pending: new ObjectField({ nullable: true, initial: null }),
    }),
  };
}

function granting(): Schema {
  const grant = {
    level: whole(1, 1, 20),
    kind: oneOf(GRANT_KINDS),
    choose: whole(0, 0, 100),
    from: listOf(text()),
    only: oneOf(GRANT_LIMITS),
    title: text(),
  };
  return { ...basics(), grants: listOf(group(grant)), equipment: listOf(text()) };
}

export class OriginModel extends modelOf<OriginData>() {
  static defineSchema(): Schema {
    return { ...granting(), rule: text(), class: text(), size: oneOf(SIZES, "med"), speed: whole(30, 0, 1000) };
  }
}

export class ClassModel extends modelOf<ClassData>() {
  static defineSchema(): Schema {
    return {
      ...granting(),
      hitDie: whole(8, 4, 20),
      levels: whole(1, 1, 20),
      hitPoints: listOf(whole(1)),
      first: yesOrNo(),
      multiclass: text(),
      casting: group({
        progression: oneOf(PROGRESSIONS),
        ability: oneOf(ABILITIES, "int"),
        repertoire: oneOf(REPERTOIRES),
        divine: yesOrNo(),
        rituals: yesOrNo(),
        list: text(),
        cantrips: text(),
        known: text(),
      }),
    };
  }
}
