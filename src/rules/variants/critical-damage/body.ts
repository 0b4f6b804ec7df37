import { dropLostConcentration } from "../../core/concentration";
import { diedByTheRules, hitPoints, isAtDeathsDoor, isOutCold, takeBlow } from "../../core/hit-points";
import { dropLostHolds } from "../../core/holds";
import { die, fallProne, isSmothered, leaveDeathsDoor, reportTrauma, stabilize } from "../../core/life";
import { saveAgainst } from "../../core/saves";
import { type Creature, has, isAtZero, isDead, isUnconscious, mattersToTheStory, suffersWounds } from "../../creature";
import { MAX_EXHAUSTION } from "../../engine/changes";
import type { Play } from "../../engine/play";
import type { Vitality } from "../../ruleset";
import { t } from "../../text";
import { sufferEffects } from "./effects";
import { LETHAL } from "./tables";

const AWAKE_DC = 10;
const HEALING_A_POINT = 5;

export const criticalDamageOf = ({ system }: Creature): number => system.vitality.criticalDamage;

/** Any other creature dies at 0 hit points. */
export const takesCriticalDamage = (creature: Creature): boolean =>
  mattersToTheStory(creature) || suffersWounds(creature);

export function comeRound(play: Play, creature: Creature): void {
  play.addCondition(creature, "reeling", "criticalDamage");
  if (!isUnconscious(creature)) play.log?.say(creature, t("critical.comesRound"), "good");
}

function passOut(play: Play, creature: Creature): void {
  play.removeCondition(creature, "reeling", "criticalDamage");
  play.log?.say(creature, t("critical.passesOut"), "grave");
  fallProne(play, creature);
  dropLostHolds(play, creature);
  dropLostConcentration(play, creature);
}

const saves = (play: Play, creature: Creature, key: string) =>
  saveAgainst(play, creature, AWAKE_DC, { label: t(`critical.save.${key}`), key }) >= 0;

export function tryToWake(play: Play, creature: Creature): void {
  if (isOutCold(creature) && saves(play, creature, "wake")) comeRound(play, creature);
}

/** Only a lack of air or the last level of exhaustion leaves one with critical damage to the death saves. */
function leaveDeathSaves(play: Play, creature: Creature): void {
  const isSpent = isSmothered(creature) || creature.system.attributes.exhaustion >= MAX_EXHAUSTION;
  if (criticalDamageOf(creature) > 0 && isAtDeathsDoor(creature) && !isSpent)
    leaveDeathsDoor(play, creature, "criticalDamage");
}

function clear(play: Play, creature: Creature, reason: string): void {
  play.add(creature, "criticalDamage", -criticalDamageOf(creature), reason);
  play.removeCondition(creature, "reeling", reason);
}

/** One that cheats death is left a point short of it. */
function succumb(play: Play, creature: Creature): void {
  play.add(creature, "criticalDamage", LETHAL - 1 - criticalDamageOf(creature), "damage");
  die(play, creature, "criticalDamage");
  if (!isDead(creature)) return;
  clear(play, creature, "slain");
  play.removeCondition(creature, "losingBlood", "slain");
}

/** For one that is at 0 hit points, with `excess` more to take. Returns whether it lives to suffer for it. */
export function sink(play: Play, creature: Creature, excess: number, wasAwake: boolean): boolean {
  const total = criticalDamageOf(creature) + excess;
  if (excess > 0)
    play.log?.say(creature, t("critical.taken", { amount: excess, total }), "grave", { veiled: t("critical.veiled") });
  if (total >= LETHAL) {
    succumb(play, creature);
    return false;
  }
  play.add(creature, "criticalDamage", excess, "damage");
  leaveDeathSaves(play, creature);
  if (!wasAwake || isAtDeathsDoor(creature)) play.removeCondition(creature, "reeling", "criticalDamage");
  else if (!saves(play, creature, "stayAwake")) passOut(play, creature);
  else if (!has(creature, "reeling")) play.addCondition(creature, "reeling", "criticalDamage");
  return true;
}

export function mend(play: Play, creature: Creature, points: number, reason: string): void {
  play.add(creature, "criticalDamage", -points, reason);
  const text = t("critical.mended", { amount: points, left: criticalDamageOf(creature) });
  play.log?.say(creature, text, points > 0 ? "good" : "warning", { veiled: t("heal.veiled") });
}

export const criticalBody: Vitality = {
  figures: () => null,

  suffer(play, creature, blow) {
    if (!takesCriticalDamage(creature)) return hitPoints.suffer(play, creature, blow);
    const { hp } = creature.system.attributes;
    const [wasStanding, wasAwake] = [hp.value > 0, !isUnconscious(creature)];
    const excess = takeBlow(play, creature, blow);
    if (hp.value > 0 || (!wasStanding && excess === 0)) return;
    if (blow.nonlethal) {
      if (wasAwake) passOut(play, creature);
      if (criticalDamageOf(creature) === 0 && !isAtDeathsDoor(creature)) stabilize(play, creature);
      return;
    }
    if (!sink(play, creature, excess, wasAwake)) return;
    if (excess > 0) sufferEffects(play, creature, blow);
    if (wasStanding) reportTrauma(play, creature, blow.type, "dropped");
  },

  heal(play, creature, amount, magic) {
    const critical = isSmothered(creature) ? 0 : criticalDamageOf(creature);
    if (critical > 0) mend(play, creature, Math.min(critical, Math.floor(amount / HEALING_A_POINT)), "healing");
    const left = amount - HEALING_A_POINT * critical;
    if (critical > 0 && left <= 0) return;
    hitPoints.heal(play, creature, left, magic);
    if (creature.system.attributes.hp.value > 0) play.removeCondition(creature, "reeling", "healing");
  },

  keepsUp: takesCriticalDamage,
  keepsDown: takesCriticalDamage,

  settle(play, creature) {
    if (creature.system.attributes.hp.value > 0 || diedByTheRules(creature) || !takesCriticalDamage(creature)) {
      clear(play, creature, "edited");
      return hitPoints.settle(play, creature);
    }
    if (isDead(creature)) return;
    if (criticalDamageOf(creature) >= LETHAL) return succumb(play, creature);
    leaveDeathSaves(play, creature);
    if (isAtDeathsDoor(creature)) play.removeCondition(creature, "reeling", "edited");
    else if (isAtZero(creature)) fallProne(play, creature);
  },

  contradiction(creature) {
    const hasHitPoints = creature.system.attributes.hp.value > 0;
    if (hasHitPoints && criticalDamageOf(creature) > 0) return t("critical.conflict");
    return hasHitPoints || !takesCriticalDamage(creature) ? hitPoints.contradiction(creature) : undefined;
  },
};
