import type { ArmorData, InjuryData, SubskillData, WeaponData } from "../rules/items";
import {
  ABILITIES,
  ARMOR_SLOTS,
  BODY_REGIONS,
  COINS,
  DAMAGE_TYPES,
  FRAMES,
  keyed,
  MASTERIES,
  PHYSICAL_TYPES,
  PROPERTIES,
  SKILLS,
  WEAPON_CATEGORIES,
  WEAPON_GROUPS,
} from "../rules/vocabulary";
import {
  amount,
  formatVersion,
  formula,
  group,
  listOf,
  modelOf,
  modifier,
  oneOf,
  type Schema,
  text,
  whole,
  yesOrNo,
} from "./fields";

function basics(): Schema {
  return { formatVersion: formatVersion(), key: text(), description: text() };
}

function gear(): Schema {
  return {
    ...basics(),
    equipped: yesOrNo(),
    quantity: whole(1),
    weight: amount(),
    price: group({ value: amount(10_000_000), denomination: oneOf(COINS, "gp") }),
    properties: listOf(group({ key: oneOf(PROPERTIES), value: text() })),
  };
}

export class WeaponModel extends modelOf<WeaponData>() {
  static defineSchema(): Schema {
    return {
      ...gear(),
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
    };
  }
}

export class ArmorModel extends modelOf<ArmorData>() {
  static defineSchema(): Schema {
    return {
      ...gear(),
      slot: oneOf(ARMOR_SLOTS, "overlay"),
      frame: oneOf(FRAMES, "jack"),
      ac: whole(0, 0, 30),
      dr: group(keyed(PHYSICAL_TYPES, () => whole(0, 0, 100))),
      soak: listOf(oneOf(PHYSICAL_TYPES)),
      coverage: whole(0, 0, 30),
      strength: whole(0, 0, 30),
      magicBonus: whole(0, 0, 10),
      wear: whole(0, 0, 30),
    };
  }
}

export class SubskillModel extends modelOf<SubskillData>() {
  static defineSchema(): Schema {
    return { ...basics(), skill: oneOf(SKILLS), mastery: oneOf(MASTERIES), specialty: text() };
  }
}

export class InjuryModel extends modelOf<InjuryData>() {
  static defineSchema(): Schema {
    return { ...basics(), type: oneOf(DAMAGE_TYPES), region: oneOf(BODY_REGIONS, "torso") };
  }
}
