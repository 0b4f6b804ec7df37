import { type Creature, condition, has, isAtZero, isDead, isUnconscious, mattersToTheStory } from "../creature";
import type { Play } from "../engine/play";
import type { Blow, Vitality } from "../ruleset";
import { t } from "../text";
import { comeBack, die, dropToZero, failDeathSaves, isSmothered, reportTrauma, startDying, surviveDrop } from "./life";

/** Takes temporary hit points first. Returns what was left over past 0. */
export function loseHitPoints(play: Play, creature: Creature, amount: number, reason: string): number {
  const { hp } = creature.system.attributes;
  const before = hp.value;
  const absorbed = Math.min(hp.temp, amount);
  const lost = Math.min(before, amount - absorbed);
  play.add(creature, "temp", -absorbed, reason);
  play.add(creature, "hp", -lost, reason);
  if (hp.value > 0 || mattersToTheStory(creature)) {
    for (const hook of play.rules.on.hitPointsLost) hook(play, creature, before);
  }
  return amount - absorbed - lost;
}

/**
 * Takes a blow off the hit points, unless something leaves the last of them. Returns what was left over past 0.
 * Nobody holds on against a blow that goes as far past 0 as `lethal`.
 */
export function takeBlow(
  play: Play,
  creature: Creature,
  { amount, hit }: Blow,
  lethal = creature.system.attributes.hp.max,
): number {
  const { hp } = creature.system.attributes;
  const beyond = amount - hp.value - hp.temp;
  const holdsOn =
    hp.value > 0 &&
    beyond >= 0 &&
    (hit.spares || (beyond < lethal && play.rules.on.holdsOn.some((hook) => hook(play, creature))));
  return loseHitPoints(play, creature, holdsOn ? amount - beyond - 1 : amount, "damage");
}

export function sufferAtZero(play: Play, creature: Creature, blow: Blow): void {
  if (blow.nonlethal) return;
  if (!mattersToTheStory(creature)) {
    die(play, creature, "slain");
    return;
  }
  if (!has(creature, "dying")) startDying(play, creature, false);
  const count = blow.critical ? 2 : 1;
  play.log?.say(creature, t(count > 1 ? "life.twoFailures" : "life.oneFailure"), "grave");
  failDeathSaves(play, creature, count, "damage");
}

/** Dying or stable, whether or not the rule On Death's Door is on. */
export function isAtDeathsDoor(creature: Creature): boolean {
  return has(creature, "dying") || has(creature, "stable");
}

/** Unconscious for want of hit points, and of nothing worse. */
export function isOutCold(creature: Creature): boolean {
  return isAtZero(creature) && !isDead(creature) && !isAtDeathsDoor(creature);
}

export function diedByTheRules(creature: Creature): boolean {
  return condition(creature, "dead")?.manual === false;
}

/** Plain fifth edition. */
export const hitPoints: Vitality = {
  figures: () => null,

  suffer(play, creature, blow) {
    const { hp, hd } = creature.system.attributes;
    const [wasStanding, wasOut] = [hp.value > 0, isUnconscious(creature)];
    const excess = takeBlow(play, creature, blow);

    if (excess >= hp.max && !blow.nonlethal) die(play, creature, "overwhelmed");
    else if (wasStanding && hp.value === 0) dropToZero(play, creature, blow.nonlethal);
    else if (excess > 0) sufferAtZero(play, creature, blow);
    if (isDead(creature)) return;

    if (wasStanding && !wasOut && hp.value === 0) reportTrauma(play, creature, blow.type, "dropped");
    if (wasOut && blow.amount > hd.faces) reportTrauma(play, creature, blow.type, "helpless");
    if (blow.confirmed) reportTrauma(play, creature, blow.type, "critical");
    // A spared creature is stable at once. It tires last, so that its tokens hold the exhaustion from before the drop.
    if (wasStanding && hp.value === 0 && blow.nonlethal) surviveDrop(play, creature);
  },

  heal(play, creature, amount) {
    if (isSmothered(creature)) return play.log?.say(creature, t("heal.noAir"), "grave");
    const { hp } = creature.system.attributes;
    for (const hook of play.rules.on.healed) hook(play, creature, amount);
    const gained = Math.max(0, Math.min(amount, hp.max - hp.value));
    play.add(creature, "hp", gained, "healing");
    play.log?.say(creature, t("heal.gained", { amount: gained }), "good", { veiled: t("heal.veiled") });
    if (hp.value > 0 && isAtDeathsDoor(creature)) comeBack(play, creature, "healing");
  },

  settle(play, creature) {
    play.removeCondition(creature, "reeling", "edited");
    if (creature.system.attributes.hp.value <= 0) {
      if (!isDead(creature) && !isAtDeathsDoor(creature)) dropToZero(play, creature, false);
    } else if (diedByTheRules(creature) || isAtDeathsDoor(creature)) {
      if (diedByTheRules(creature)) play.removeCondition(creature, "dead", "edited");
      comeBack(play, creature, "edited");
    }
  },

  contradiction(creature) {
    const isDown = isAtDeathsDoor(creature) || diedByTheRules(creature);
    if (creature.system.attributes.hp.value > 0) return isDown ? t("conflict.down") : undefined;
    return isDown || isDead(creature) ? undefined : t("conflict.zero");
  },
};
