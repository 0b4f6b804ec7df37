import { MAX_TARGETS } from "../rules/engine/action";
import {
  ACTIVATIONS,
  AMOUNT_TYPES,
  AREA_SHAPES,
  FEATURE_KINDS,
  type FeatureData,
  ON_SAVE,
  POWER_ATTACKS,
  POWER_EFFECT_KEYS,
  PREPARATIONS,
  RECOVERIES,
  SCHOOLS,
  type SpellData,
  TARGETINGS,
  TIMINGS,
} from "../rules/powers/data";
import { ABILITIES, SPELL_COMPONENTS } from "../rules/vocabulary";
import { group, listOf, modelOf, oneOf, type Schema, text, whole, wholeOrNull, yesOrNo } from "./fields";
import { basics, boons } from "./item-basics";

export function usable(): Schema {
  return {
    power: group({
      activation: oneOf(ACTIVATIONS),
      minutes: whole(0),
      range: whole(0, 0, 10_000_000),
      target: oneOf(TARGETINGS),
      count: whole(0, 0, MAX_TARGETS),
      area: group({ shape: oneOf(AREA_SHAPES), size: whole(0), width: whole(0) }),
      ability: oneOf(["auto", ...ABILITIES]),
      attack: oneOf(POWER_ATTACKS),
      save: oneOf(["none", ...ABILITIES]),
      onSave: oneOf(ON_SAVE),
      dc: wholeOrNull({ min: 1, max: 100 }),
      toHit: wholeOrNull({ min: -100, max: 100 }),
      seconds: whole(0, 0, 100_000_000),
      concentration: yesOrNo(),
      amounts: listOf(
        group({ formula: text(), types: listOf(oneOf(AMOUNT_TYPES)), scaling: text(), when: oneOf(TIMINGS) }),
      ),
      effects: listOf(group({ key: oneOf(POWER_EFFECT_KEYS), value: text() })),
      grants: boons(),
    }),
    limit: group({ max: text(), per: oneOf(RECOVERIES), regains: text(), pool: text(), cost: whole(1) }),
    used: whole(0),
  };
}

export class SpellModel extends modelOf<SpellData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      ...usable(),
      rule: text(),
      level: whole(1, 0, 9),
      school: oneOf(SCHOOLS, "evocation"),
      components: listOf(oneOf(SPELL_COMPONENTS), ["verbal", "somatic"]),
      materials: text(),
      ritual: yesOrNo(),
      lists: listOf(text()),
      class: text(),
      preparation: oneOf(PREPARATIONS),
      castAt: whole(0, 0, 9),
    };
  }
}

export class FeatureModel extends modelOf<FeatureData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      ...usable(),
      rule: text(),
      kind: oneOf(FEATURE_KINDS, "other"),
      class: text(),
      boons: boons(),
      requires: group({ level: whole(0, 0, 30), scores: text(), items: listOf(text()) }),
    };
  }
}
