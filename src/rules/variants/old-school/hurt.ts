import { mark } from "../../core/conditions";
import { type Creature, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import { bodyOf, feelsPain } from "../body-grit/pools";

/** It follows from the hit points, so nothing has to apply it or take it off. */
export function isWounded(creature: Creature, value = creature.system.attributes.hp.value): boolean {
  const { max } = creature.system.attributes.hp;
  return value < max && feelsPain(creature) && !isDead(creature) && value < bodyOf(creature).total;
}

/** However many blows land, it is slowed once. */
export function stumble(play: Play, creature: Creature): void {
  if (!creature.inCombat || !feelsPain(creature) || creature.system.attributes.hp.value <= 0) return;
  if (!creature.system.conditions.some(({ key, ends }) => key === "stumbled" && ends === "nextTurnEnd"))
    mark(play, creature, "stumbled");
}
