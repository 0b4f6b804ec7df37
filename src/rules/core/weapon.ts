import { abilityModifier, type Creature } from "../creature";
import { type Formula, parseFormula } from "../dice/formula";
import { abilityPart, bonusPart, proficiencyPart } from "../figures";
import { findProperty, type ItemOf, type WeaponData } from "../items";
import { explained, type Part, Refusal, t } from "../text";
import type { Ability, DamageType } from "../vocabulary";

export interface DamageTerm {
  type: DamageType;
  formula: Formula;
  bonuses: Part[];
}

/** A weapon as one creature uses it for one attack. A card keeps this, so later edits to the item do not reach it. */
export interface WeaponUse {
  name: string;
  melee: boolean;
  spell: boolean;
  ability: Ability;
  toHit: Part[];
  /** The weapon's own damage first. Empty for a weapon that deals none. */
  damage: DamageTerm[];
  /** A critical with a weapon not made for sparing can kill after all, and then deals `damage`. */
  nonlethal?: { damage: DamageTerm[]; evenOnCritical: boolean };
}

export interface Grip {
  damageType?: DamageType;
  twoHanded?: boolean;
  thrown?: boolean;
  nonlethal?: boolean;
}

const FINESSE_STRENGTH = 11;

export function weaponAbility(creature: Creature, weapon: WeaponData): Ability {
  if (weapon.ability !== "auto") return weapon.ability;
  if (weapon.ranged) return "dex";
  const strongEnough = findProperty(weapon, "light") || creature.system.abilities.str.value >= FINESSE_STRENGTH;
  const nimble = findProperty(weapon, "finesse") && strongEnough;
  return nimble && abilityModifier(creature, "dex") > abilityModifier(creature, "str") ? "dex" : "str";
}

export function weaponOf(creature: Creature, id: string): ItemOf<"weapon"> {
  const item = creature.items.find(({ _id }) => _id === id);
  if (item?.type !== "weapon") throw new Refusal("missingWeapon", { name: creature.name });
  return item;
}

export function wield(creature: Creature, { name, system: weapon }: ItemOf<"weapon">, grip: Grip = {}): WeaponUse {
  const ability = weaponAbility(creature, weapon);
  const spell = weapon.category === "spell";
  const { bonuses } = creature.system;
  const own = (value: number): Part => ({ label: name, value });
  const training = proficiencyPart(creature, weapon.proficient ? 1 : 0);
  const toHit = explained([
    abilityPart(creature, ability),
    training,
    own(weapon.attackBonus),
    bonusPart(bonuses.attack),
  ]).parts;

  const type = grip.damageType ?? weapon.damage.types[0];
  if (type && !weapon.damage.types.includes(type))
    throw new Refusal("wrongDamageType", { name, type: t(`damageType.${type}`) });
  if (grip.thrown && !findProperty(weapon, "thrown")) throw new Refusal("notThrown", { name });
  const text = (grip.twoHanded && findProperty(weapon, "versatile")?.value) || weapon.damage.formula;
  const damage: DamageTerm[] = [];
  if (text !== "") {
    if (!type) throw new Refusal("noDamageType", { name });
    const strength = spell ? [] : [abilityPart(creature, ability)];
    const { parts } = explained([...strength, own(weapon.damageBonus), bonusPart(bonuses.damage)]);
    damage.push({ type, formula: parseFormula(text, creature), bonuses: parts });
  }
  const extra = weapon.extraDamage;
  if (extra.formula !== "")
    damage.push({ type: extra.type, formula: parseFormula(extra.formula, creature), bonuses: [] });

  const use: WeaponUse = { name, melee: !weapon.ranged && !grip.thrown, spell, ability, toHit, damage };
  if (grip.nonlethal) {
    if (!use.melee) throw new Refusal("nonlethalAtRange");
    const blunt: DamageTerm = {
      type: "bludgeoning",
      formula: { dice: [], flat: 1 },
      bonuses: [abilityPart(creature, "str")],
    };
    const madeForIt = Boolean(findProperty(weapon, "nonlethal"));
    use.nonlethal = { damage: madeForIt ? damage : [blunt], evenOnCritical: madeForIt };
  }
  return use;
}
