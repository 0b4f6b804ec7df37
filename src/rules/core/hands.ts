import { type Creature, has } from "../creature";
import { findProperty, type ItemOf, itemsOfType } from "../items";
import { totalOf } from "../numbers";
import { rememberedByItems } from "../remembered";
import type { Ruleset } from "../ruleset";
import { type Piece, shieldStrength, wornArmor } from "./worn-armor";

export const wielded = rememberedByItems((creature: Creature): readonly ItemOf<"weapon">[] =>
  itemsOfType(creature, "weapon").filter(({ system }) => system.equipped && system.quantity > 0),
);

export function isHeldInHand({ system }: ItemOf<"weapon">): boolean {
  return system.category !== "natural" && system.category !== "spell" && !findProperty(system, "freeHanded");
}

export const meleeWeapons = rememberedByItems((creature: Creature): readonly ItemOf<"weapon">[] =>
  wielded(creature).filter(({ system }) => !system.ranged && system.category !== "spell"),
);

/** The shield on its arm, unless that is destroyed or stands planted. */
export function carriedShield(creature: Creature): Piece | undefined {
  const { shield } = wornArmor(creature);
  return shield && shieldStrength(shield) > 0 && !has(creature, "planted") ? shield : undefined;
}

/** The hands that are there to hold a weapon, once a shield, a grip on a foe and any harm have taken theirs. */
export function usableHands(creature: Creature, rules: Ruleset): number {
  const shield = carriedShield(creature);
  const taken = creature.system.conditions.filter(
    ({ key, item }) => key === "snaredHand" || (key === "holding" && !item),
  );
  const lost = totalOf(rules.on.handsLost, (count) => count(creature));
  const strapped = shield && rules.traits.freeHanded && findProperty(shield.system, "freeHanded");
  return 2 - lost - taken.length - (shield && !strapped ? 1 : 0);
}

/** Between attacks, a Versatile weapon is taken to be in both hands whenever one is free for it. */
export function isInBothHands(creature: Creature, { system }: ItemOf<"weapon">, rules: Ruleset): boolean {
  if (findProperty(system, "twoHanded")) return usableHands(creature, rules) >= 2;
  return findProperty(system, "versatile") !== undefined && hasFreeHand(creature, rules);
}

/** A two-handed weapon takes one hand while it is not being swung. */
export function hasFreeHand(creature: Creature, rules: Ruleset): boolean {
  const held = wielded(creature).filter(
    (weapon) => isHeldInHand(weapon) || (!rules.traits.freeHanded && findProperty(weapon.system, "freeHanded")),
  );
  return usableHands(creature, rules) > held.length;
}
