import { itemKey } from "../catalog";
import { conditionsOf } from "../core/conditions";
import { isHeldInHand, wielded } from "../core/hands";
import type { Creature } from "../creature";
import { findProperty } from "../items";
import type { Setup } from "../traits";
import type { HeldBoon } from "./held";

export function otherFacts(other: Creature | undefined, { entry }: HeldBoon): string[] {
  if (!other) return [];
  const { attributes, details, conditions } = other.system;
  return [
    details.type.value,
    ...conditionsOf(other),
    ...(attributes.hp.value < attributes.hp.max ? ["wounded"] : []),
    ...(entry && conditions.some(({ origin }) => origin?.anchor === entry.id) ? ["marked"] : []),
    ...(entry?.other === other.id ? ["caster"] : []),
  ];
}

export function attackFacts({ attacker, item, weapon, order }: Setup): string[] {
  const { system } = item;
  const isAlone =
    !weapon.bothHands &&
    system.category !== "natural" &&
    wielded(attacker)
      .filter(isHeldInHand)
      .every(({ _id }) => _id === item._id) &&
    order.maneuver !== "offHand";
  const facts = {
    melee: weapon.melee,
    ranged: !weapon.melee,
    missile: system.ranged && !weapon.spell,
    spell: weapon.spell,
    weapon: !weapon.spell,
    unarmed: system.group === "unarmed",
    bothHands: weapon.bothHands,
    alone: isAlone,
    opportunity: order.opportunity,
    proficient: weapon.proficient,
    subtle: !weapon.spell && (system.ranged || findProperty(system, "finesse")),
  };
  return [
    "attack",
    weapon.ability,
    itemKey(item),
    ...(order.cast?.facts ?? []),
    ...weapon.damage.slice(0, 1).map(({ type }) => type),
    ...Object.entries(facts).flatMap(([word, holds]) => (holds ? word : [])),
  ];
}
