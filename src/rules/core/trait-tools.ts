import type { Creature } from "../creature";
import { findProperty, type ItemOf } from "../items";
import type { Ruleset } from "../ruleset";
import { type Phrase, type Text, t } from "../text";
import type { Aiming, Setup } from "../traits";
import { type PropertyKey, SIZES } from "../vocabulary";

export const named = (key: PropertyKey): Phrase => t(`property.${key}`);

/** The figure in a property's brackets, such as 2 for Sundering (2). */
export function figureIn(value: string | undefined, otherwise = 0): number {
  const figure = Number.parseInt(value ?? "", 10);
  return Number.isNaN(figure) ? otherwise : figure;
}

export function lean({ modifiers }: Aiming, label: Text, sign: 1 | -1): void {
  modifiers.edges.push({ label, sign });
}

/** Lifts a disadvantage, and leaves a line on the card that says what lifted it. */
export function waive({ modifiers }: Aiming, key: string, by: Text): void {
  const edge = modifiers.edges.find(({ label, sign }) => sign < 0 && typeof label === "object" && label.key === key);
  if (edge) Object.assign(edge, { label: t("edge.waived", { source: edge.label, by }), sign: 0 });
}

export function addToHit({ weapon }: Setup, label: Text, value: number): void {
  if (value !== 0) weapon.toHit = [...weapon.toHit, { label, value }];
}

export function addDamage({ weapon }: Setup, label: Text, value: number): void {
  if (value !== 0) weapon.damage[0]?.bonuses.push({ label, value });
}

/** Takes the ability modifier off the damage, unless it is a penalty. */
export function dropAbilityDamage(setup: Setup, label: Text): void {
  const own = setup.weapon.damage[0]?.bonuses.find(
    (part) => typeof part.label === "object" && part.label.key.startsWith("ability."),
  );
  if (own && own.value > 0) addDamage(setup, label, -own.value);
}

/** How many sizes larger the first creature is. */
export function sizeGap(creature: Creature, other: Creature): number {
  return SIZES.indexOf(creature.system.traits.size) - SIZES.indexOf(other.system.traits.size);
}

/** A property of a weapon that works now: its rule is on, and damage has not cost the weapon it. */
export function workingProperty(item: ItemOf<"weapon">, key: PropertyKey, rules: Ruleset): string | undefined {
  const isLost = rules.on.propertyLost.some((hook) => hook(item.system, key));
  return rules.traits[key] && !isLost ? findProperty(item.system, key)?.value : undefined;
}
