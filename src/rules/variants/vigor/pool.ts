import { isAtDeathsDoor, loseHitPoints } from "../../core/hit-points";
import { comeBack, dropToZero, surviveDrop } from "../../core/life";
import { type Creature, has, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import { abilityPart, proficiencyPart } from "../../figures";
import { type Explained, explained, t } from "../../text";

/** Tells one that fell with its last Wound point from one that is dying of something else. */
const FELLED = "woundsSpent";

export function maximumWounds(creature: Creature): Explained {
  return explained([
    { label: t("vigor.score"), value: creature.system.abilities.con.value },
    proficiencyPart(creature),
  ]);
}

export const woundsLost = (creature: Creature): number =>
  Math.min(creature.system.vitality.woundPoints, maximumWounds(creature).total);

/** A new maximum, as from another rule, neither fells nor raises anybody until a Wound point is lost or regained. */
export function woundsLeft(creature: Creature): number {
  const { woundPoints, judgedWoundPoints } = creature.system.vitality;
  const left = maximumWounds(creature).total - woundsLost(creature);
  if (woundPoints === 0 || woundPoints !== judgedWoundPoints) return left;
  return has(creature, FELLED) ? 0 : Math.max(1, left);
}

/** One attack's own damage must be more than this to cost a Wound point. */
export function debilitatingAbove(creature: Creature): Explained {
  return explained([
    { label: t("part.base"), value: 10 },
    { label: t("vigor.level"), value: creature.system.details.level },
    abilityPart(creature, "con"),
  ]);
}

export function stopAllBleeding(play: Play, creature: Creature, reason: string): void {
  play.add(creature, "freshWoundPoints", -creature.system.vitality.freshWoundPoints, reason);
  for (const key of ["seeping", "gaping"]) play.removeCondition(creature, key, reason);
}

/** Dying takes over from bleeding. */
export function noteFelled(play: Play, creature: Creature): void {
  stopAllBleeding(play, creature, "dropped");
  if (!has(creature, FELLED)) play.addCondition(creature, FELLED, "dropped");
}

/** With no Wound points it has no Vigor either. */
function fall(play: Play, creature: Creature, nonlethal: boolean): void {
  const { hp } = creature.system.attributes;
  noteFelled(play, creature);
  if (hp.value > 0) loseHitPoints(play, creature, hp.value + hp.temp, "dropped");
  if (isAtDeathsDoor(creature)) return;
  dropToZero(play, creature, nonlethal);
  if (nonlethal) surviveDrop(play, creature);
}

/** Brings dying and At Death's Door in line with Vigor and Wound points. Safe to repeat. */
export function review(play: Play, creature: Creature, nonlethal = false): void {
  if (isDead(creature)) return;
  const { attributes, vitality } = creature.system;
  play.add(creature, "freshWoundPoints", Math.min(0, vitality.woundPoints - vitality.freshWoundPoints), "healing");
  if (has(creature, FELLED) && (attributes.hp.value > 0 || woundsLeft(creature) > 0)) {
    // Whatever gives the fallen Vigor gives it a Wound point to stand on.
    if (woundsLeft(creature) === 0)
      play.add(creature, "woundPoints", maximumWounds(creature).total - 1 - vitality.woundPoints, "healing");
    play.removeCondition(creature, FELLED, "healing");
    if (isAtDeathsDoor(creature)) {
      if (attributes.hp.value === 0) play.addCondition(creature, "reeling", "healing");
      comeBack(play, creature, "healing");
    }
  }
  if (woundsLeft(creature) === 0 && !has(creature, FELLED)) fall(play, creature, nonlethal);
  play.add(creature, "judgedWoundPoints", vitality.woundPoints - vitality.judgedWoundPoints, "noted");

  const reels = attributes.hp.value === 0 && !isAtDeathsDoor(creature) && !isDead(creature);
  if (reels && woundsLeft(creature) === 0) dropToZero(play, creature, false);
  else if (!reels) play.removeCondition(creature, "reeling", "healing");
  else if (!has(creature, "reeling")) {
    play.addCondition(creature, "reeling", "dropped");
    play.log?.say(creature, t("vigor.reels"), "grave", { detail: t("vigor.doorHint") });
  }
}

export function regainWounds(play: Play, creature: Creature, most: number, reason: string): void {
  const { vitality } = creature.system;
  const count = Math.min(most, woundsLost(creature));
  if (count <= 0) return;
  play.add(creature, "woundPoints", woundsLost(creature) - count - vitality.woundPoints, reason);
  play.log?.say(creature, t("vigor.regains", { count }), "good", { veiled: t("heal.veiled") });
  review(play, creature);
}
