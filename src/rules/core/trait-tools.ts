import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import type { Edge } from "../engine/record";
import { findProperty, type ItemOf } from "../items";
import { clamp } from "../numbers";
import type { Ruleset } from "../ruleset";
import { isPhrase, type Phrase, type Text, t } from "../text";
import type { Aiming, Setup } from "../traits";
import { type PropertyKey, SIZES } from "../vocabulary";
import { why } from "./moves";

export const named = (key: PropertyKey): Phrase => t(`property.${key}`);

const LARGEST_FIGURE = 999;

/** The figure in a property's brackets, such as 2 for Sundering (2). A macro can store what the sheet would refuse. */
export function figureIn(value: string | undefined, otherwise = 0): number {
  const figure = Number.parseInt(value ?? "", 10);
  return Number.isNaN(figure) ? otherwise : clamp(figure, 0, LARGEST_FIGURE);
}

export function lean({ modifiers }: Aiming, label: Text, sign: 1 | -1): void {
  modifiers.edges.push({ label, sign });
}

/** Lifts a disadvantage, and leaves a line on the card that says what lifted it. */
export function waive({ modifiers }: Aiming, key: string, by: Text): void {
  const edge = modifiers.edges.find(({ label, sign }) => sign < 0 && isPhrase(label, key));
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

/** It has used this weapon in the Attack action, and not merely for a bonus action or a reaction. */
export function hasAttackedWith({ system }: Creature, weapon: string): boolean {
  return system.conditions.some(({ key, item }) => key === "attackSpent" && item === weapon);
}

/** How many sizes larger the first creature is. */
export function sizeGap(creature: Creature, other: Creature): number {
  return SIZES.indexOf(creature.system.traits.size) - SIZES.indexOf(other.system.traits.size);
}

/** Advantage for the larger of the two, and disadvantage for the smaller. */
export function sizeEdges(creature: Creature, other: Creature): Edge[] {
  const gap = sizeGap(creature, other);
  return gap === 0 ? [] : [{ label: t("field.size"), sign: gap > 0 ? 1 : -1 }];
}

export function isBroken({ system }: ItemOf<"weapon">, rules: Ruleset): boolean {
  return rules.on.broken.some((hook) => hook(system));
}

/** Names a property whose effect leaves no figure of its own on the card. */
export function credit(play: Play, creature: Creature | undefined, key: PropertyKey, text: Text): void {
  play.log?.say(creature ?? null, t("condition.from", { text, source: named(key) }), "aside");
}

/** A property of a weapon that works now: its rule is on, and damage has not cost the weapon it. */
export function workingProperty(item: ItemOf<"weapon">, key: PropertyKey, rules: Ruleset): string | undefined {
  const property = rules.traits[key] && findProperty(item.system, key);
  if (!property || isBroken(item, rules)) return undefined;
  return rules.on.propertyLost.some((hook) => hook(item.system, key)) ? undefined : property.value;
}

export const maneuverName = (id: string): Phrase => t(`maneuver.${id}.name`);
export const inMelee = ({ weapon }: Setup) => (weapon.melee && !weapon.spell ? undefined : why("notMelee"));
