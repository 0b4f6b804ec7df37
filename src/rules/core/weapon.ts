import { abilityModifier, type Creature } from "../creature";
import { type Formula, parseFormula } from "../dice/formula";
import { abilityPart, bonusPart, proficiencyPart } from "../figures";
import { blankWeaponData, findProperty, type ItemOf, itemById, type WeaponData } from "../items";
import type { Rider } from "../powers/working";
import type { Ruleset } from "../ruleset";
import { explained, type Part, type Phrase, Refusal, type Text, t, written } from "../text";
import { type Ability, DAMAGE_TYPES, type DamageType } from "../vocabulary";
import { carriedShield } from "./hands";
import { isBroken } from "./trait-tools";

export interface DamageTerm {
  /** Only a critical brings it, so that does not double its dice. */
  undoubled?: boolean;
  type: DamageType;
  formula: Formula;
  bonuses: Part[];
  /** What added this term, or changed its dice. */
  source?: Text;
  /** Its dice of this or less are rolled once more. */
  rerolls?: { label: Phrase; upTo: number };
}

/** A figure that a feature gives, with the name of that feature. */
type Granted = { name: string; value: number };

/** A weapon as one creature uses it for one attack. A card keeps this, so later edits to the item do not reach it. */
export interface WeaponUse {
  item: string;
  name: string;
  melee: boolean;
  spell: boolean;
  /** The weapon itself leaves the hand. */
  flung: boolean;
  bothHands: boolean;
  proficient: boolean;
  flexible: boolean;
  adamantine: boolean;
  silvered?: boolean;
  magic?: boolean;
  reach: number;
  range: WeaponData["range"];
  ability: Ability;
  toHit: Part[];
  /** The weapon's own damage first. Empty for a weapon that deals none. */
  damage: DamageTerm[];
  /** What makes a critical add the dice's maximum in place of a second roll. */
  maximizes?: Phrase;
  criticalFrom?: { name: Text; value: number };
  criticalDice?: Granted;
  rerollsUpTo?: Granted;
  /** What a hit does besides its damage. */
  rider?: Rider;
  /** A critical with a weapon not made for sparing can kill after all, and then deals `damage`. */
  nonlethal?: { damage: DamageTerm[]; evenOnCritical: boolean };
}

interface Grip {
  damageType?: DamageType;
  twoHanded?: boolean;
  thrown?: boolean;
  nonlethal?: boolean;
}

export const FINESSE_STRENGTH = 11;
export const UNARMED = "unarmed";

export function weaponAbility(creature: Creature, weapon: WeaponData): Ability {
  if (weapon.ability !== "auto") return weapon.ability;
  if (weapon.ranged) return "dex";
  const strongEnough = findProperty(weapon, "light") || creature.system.abilities.str.value >= FINESSE_STRENGTH;
  const nimble = findProperty(weapon, "finesse") && strongEnough;
  return nimble && abilityModifier(creature, "dex") > abilityModifier(creature, "str") ? "dex" : "str";
}

/** Reads a property's brackets, such as "1d4 piercing". */
export function splitDamage(text: string): { formula: string; type?: DamageType } {
  const type = DAMAGE_TYPES.find((name) => text.toLowerCase().includes(name));
  return { formula: (type ? text.replace(new RegExp(type, "i"), "") : text).trim(), type };
}

export function makeshift(
  _id: string,
  name: string,
  formula: string,
  type: DamageType,
  more: Partial<WeaponData>,
): ItemOf<"weapon"> {
  return {
    _id,
    name,
    type: "weapon",
    system: { ...blankWeaponData(), equipped: true, damage: { formula, types: [type] }, ...more },
  };
}

/** Whatever a creature can strike with, as a weapon: an item, a bare hand, a shield that bashes, or a broken weapon's stump. */
export function weaponOf(creature: Creature, id: string, rules: Ruleset): ItemOf<"weapon"> {
  if (id === UNARMED) {
    return makeshift(id, written(t("weapon.unarmed")), "1", "bludgeoning", {
      key: "unarmed-strike",
      category: "natural",
      group: "unarmed",
      properties: [{ key: "nonlethal", value: "" }],
    });
  }
  const item = itemById(creature, id);
  if (item?.type === "weapon") {
    const { equipped, dropped, quantity } = item.system;
    const properties = [{ key: "nonlethal", value: "" } as const];
    return isBroken(item, rules)
      ? makeshift(id, item.name, "1d4", "bludgeoning", { proficient: false, equipped, dropped, quantity, properties })
      : item;
  }
  const shield = carriedShield(creature);
  const bashing = shield?._id === id && rules.traits.bashing && findProperty(shield.system, "bashing");
  if (!shield || !bashing) throw new Refusal("missingWeapon", { name: creature.name });
  const { formula, type = "bludgeoning" } = splitDamage(bashing.value);
  return makeshift(id, shield.name, formula || "1d4", type, {
    properties: shield.system.properties.filter(({ key }) => key !== "cover"),
  });
}

/** Masterwork adds to damage alone, until the weapon is enchanted; then it adds to the attack as well. */
function craftBonuses({ magicBonus, masterwork }: WeaponData): { toHit: Part; damage: Part } {
  const best =
    masterwork > magicBonus
      ? { label: t("field.masterwork"), value: masterwork }
      : { label: t("field.magicBonus"), value: magicBonus };
  return { toHit: { ...best, value: magicBonus > 0 ? best.value : 0 }, damage: best };
}

function damageOf(
  creature: Creature,
  { name, system: weapon }: ItemOf<"weapon">,
  grip: Grip,
  ability: Ability,
): DamageTerm[] {
  const type = grip.damageType ?? weapon.damage.types[0];
  if (type && !weapon.damage.types.includes(type))
    throw new Refusal("wrongDamageType", { name, type: t(`damageType.${type}`) });
  const versatile = grip.twoHanded && !grip.thrown ? findProperty(weapon, "versatile")?.value : undefined;
  const text = versatile || weapon.damage.formula;
  const damage: DamageTerm[] = [];
  if (text !== "") {
    if (!type) throw new Refusal("noDamageType", { name });
    const strength = weapon.category === "spell" ? [] : [abilityPart(creature, ability)];
    const own = { label: name, value: weapon.damageBonus };
    const { parts } = explained([
      ...strength,
      craftBonuses(weapon).damage,
      own,
      bonusPart(creature.system.bonuses.damage),
    ]);
    damage.push({
      type,
      formula: parseFormula(text, creature),
      bonuses: parts,
      source: versatile ? t("property.versatile") : undefined,
    });
  }
  const extra = weapon.extraDamage;
  if (extra.formula !== "")
    damage.push({ type: extra.type, formula: parseFormula(extra.formula, creature), bonuses: [] });
  return damage;
}

export function wield(creature: Creature, item: ItemOf<"weapon">, grip: Grip = {}): WeaponUse {
  const { _id, name, system: weapon } = item;
  const canBeThrown = findProperty(weapon, "thrown") !== undefined;
  if (grip.thrown && !canBeThrown) throw new Refusal("notThrown", { name });
  const ability = weaponAbility(creature, weapon);
  const { parts: toHit } = explained([
    abilityPart(creature, ability),
    proficiencyPart(creature, weapon.proficient ? 1 : 0),
    craftBonuses(weapon).toHit,
    { label: name, value: weapon.attackBonus },
    bonusPart(creature.system.bonuses.attack),
  ]);
  const use: WeaponUse = {
    item: _id,
    name,
    melee: !weapon.ranged && !grip.thrown,
    spell: weapon.category === "spell",
    flung: Boolean(grip.thrown) || (weapon.ranged && weapon.group === "thrown" && weapon.ammunition === "none"),
    bothHands: Boolean(
      findProperty(weapon, "twoHanded") ?? (grip.twoHanded && !grip.thrown && findProperty(weapon, "versatile")),
    ),
    proficient: weapon.proficient,
    flexible: weapon.group === "flexible",
    adamantine: weapon.material === "adamantine",
    silvered: weapon.material === "silvered",
    magic: weapon.magicBonus > 0 || weapon.rarity !== "mundane" || weapon.category === "spell",
    // A melee weapon that cannot be thrown uses its range for a reach out of the ordinary, such as a giant's.
    reach: (!canBeThrown && weapon.range.normal) || (findProperty(weapon, "reach") ? 10 : 5),
    range: weapon.range,
    ability,
    toHit,
    damage: damageOf(creature, item, grip, ability),
  };
  if (grip.nonlethal) {
    if (!use.melee) throw new Refusal("nonlethalAtRange");
    const bonuses = [abilityPart(creature, "str")];
    const blunt: DamageTerm = {
      type: "bludgeoning",
      formula: { dice: [], flat: 1 },
      bonuses,
      source: t("field.nonlethal"),
    };
    const madeForIt = Boolean(findProperty(weapon, "nonlethal"));
    use.nonlethal = { damage: madeForIt ? use.damage : [blunt], evenOnCritical: madeForIt };
  }
  return use;
}
