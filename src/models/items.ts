import { INJURY_EFFECT_KEYS } from "../rules/content/injury-effects";
import { NO_CURE } from "../rules/content/injury-rules";
import type { AmmunitionData, ArmorData, InjuryData, KitData, SubskillData, WeaponData } from "../rules/items";
import {
  ABILITIES,
  AMMUNITION_KINDS,
  ARMOR_SLOTS,
  BODY_REGIONS,
  BUILDS,
  CURE_NEEDS,
  DAMAGE_TYPES,
  FRAMES,
  KIT_KINDS,
  keyed,
  MASTERIES,
  MATERIALS,
  PHYSICAL_TYPES,
  SKILLS,
  SPELL_COMPONENTS,
  UPKEEPS,
  WEAPON_CATEGORIES,
  WEAPON_GROUPS,
} from "../rules/vocabulary";
import {
  formula,
  group,
  listOf,
  modelOf,
  modifier,
  oneOf,
  type Schema,
  text,
  whole,
  wholeOrNull,
  yesOrNo,
} from "./fields";
import { basics, gear } from "./item-basics";
import { usable } from "./powers";

function arms(): Schema {
  return {
    ...gear(),
    material: oneOf(MATERIALS),
    magicBonus: whole(0, 0, 10),
    masterwork: whole(0, 0, 10),
    dropped: yesOrNo(),
  };
}

export class AmmunitionModel extends modelOf<AmmunitionData>() {
  static defineSchema(): Schema {
    return { ...gear(), kind: oneOf(AMMUNITION_KINDS), doublesRange: yesOrNo(), spent: whole(0) };
  }
}

export class WeaponModel extends modelOf<WeaponData>() {
  static defineSchema(): Schema {
    return {
      ...arms(),
      ...usable(),
      base: text(),
      category: oneOf(WEAPON_CATEGORIES),
      group: oneOf(WEAPON_GROUPS, "other"),
      ranged: yesOrNo(),
      range: group({ normal: whole(0), long: whole(0) }),
      damage: group({ formula: formula("1d6"), types: listOf(oneOf(DAMAGE_TYPES), ["bludgeoning"]) }),
      extraDamage: group({ formula: formula(), type: oneOf(DAMAGE_TYPES, "fire") }),
      ability: oneOf(["auto", ...ABILITIES]),
      proficient: yesOrNo(true),
      attackBonus: modifier(),
      damageBonus: modifier(),
      ammunition: oneOf(["none", ...AMMUNITION_KINDS]),
      components: listOf(oneOf(SPELL_COMPONENTS), ["verbal", "somatic"]),
      scope: whole(0),
      degradation: whole(0, 0, 5),
      permanent: whole(0, 0, 5),
      unstrung: yesOrNo(),
      unwaxed: whole(0),
      fired: whole(0),
      reloading: whole(0),
      jammed: whole(0, 0, 2),
      spent: whole(0),
      hiddenAt: whole(0),
    };
  }
}

export class ArmorModel extends modelOf<ArmorData>() {
  static defineSchema(): Schema {
    return {
      ...arms(),
      slot: oneOf(ARMOR_SLOTS, "overlay"),
      frame: oneOf(FRAMES, "jack"),
      ac: whole(0, 0, 30),
      dr: group(keyed(PHYSICAL_TYPES, () => whole(0, 0, 100))),
      soak: listOf(oneOf(PHYSICAL_TYPES)),
      coverage: whole(0, 0, 30),
      strength: whole(0, 0, 30),
      wear: whole(0, 0, 30),
      sundered: yesOrNo(),
      upkeep: oneOf(UPKEEPS),
      fit: oneOf(BUILDS),
      visorDown: yesOrNo(),
    };
  }
}

export class KitModel extends modelOf<KitData>() {
  static defineSchema(): Schema {
    return { ...gear(), kind: oneOf(KIT_KINDS), uses: whole(10), maxUses: whole(10, 1) };
  }
}

export class SubskillModel extends modelOf<SubskillData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      skill: oneOf(SKILLS),
      mastery: oneOf(MASTERIES),
      specialty: text(),
      training: whole(0),
      learning: yesOrNo(),
    };
  }
}

export class InjuryModel extends modelOf<InjuryData>() {
  static defineSchema(): Schema {
    return {
      ...basics(),
      type: oneOf(DAMAGE_TYPES),
      region: oneOf(BODY_REGIONS, "torso"),
      effects: listOf(group({ key: oneOf(INJURY_EFFECT_KEYS), value: text() })),
      cure: group({
        magic: whole(0, 0, 9),
        divine: yesOrNo(),
        days: whole(0),
        needs: oneOf(CURE_NEEDS),
        restDays: whole(0),
        successes: whole(0),
        every: whole(NO_CURE.every, 1),
        surgeryDc: whole(NO_CURE.surgeryDc, 1, 100),
      }),
      twice: text(),
      worsensAfter: whole(0),
      worsensInto: text(),
      rollsOn: text(),
      begun: yesOrNo(),
      ...keyed(["since", "healsAt", "splintBy", "tendAt", "surgeryAt"], () => wholeOrNull()),
      rested: whole(0),
      tended: whole(0),
      drained: whole(0),
      operated: yesOrNo(),
    };
  }
}
