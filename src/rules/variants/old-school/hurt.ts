import { classesOf, hitDiceOf } from "../../advancement/classes";
import { mark } from "../../core/conditions";
import { abilityModifier, type Creature, isDead } from "../../creature";
import type { Play } from "../../engine/play";

const PAINLESS = ["undead", "construct", "elemental", "aberration"];

const feelsPain = ({ system }: Creature) => !PAINLESS.includes(system.details.type.value);

function firstLevelHitPoints(creature: Creature): number {
  const first = classesOf(creature)[0]?.system;
  const die = first ? (first.hitPoints[0] ?? first.hitDie) : (hitDiceOf(creature)[0] ?? 0);
  return Math.max(1, die + abilityModifier(creature, "con"));
}

/** It follows from the hit points, so nothing has to apply it or take it off. */
export function isWounded(creature: Creature): boolean {
  const { value, max } = creature.system.attributes.hp;
  if (value >= max || !feelsPain(creature) || isDead(creature)) return false;
  return creature.kind === "character" ? value < firstLevelHitPoints(creature) : value * 10 <= max;
}

/** Safe to repeat. The rule `conditions` calls it for every loss of hit points, under any vitality. */
export function stumble(play: Play, creature: Creature): void {
  if (!creature.inCombat || !feelsPain(creature) || creature.system.attributes.hp.value <= 0) return;
  if (!creature.system.conditions.some(({ key, ends }) => key === "stumbled" && ends === "nextTurnEnd"))
    mark(play, creature, "stumbled");
}
