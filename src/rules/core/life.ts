import { type Creature, condition, has, isDead, isUnconscious, mattersToTheStory } from "../creature";
import { counterOf, MAX_EXHAUSTION } from "../engine/changes";
import type { Play } from "../engine/play";
import type { Trauma } from "../ruleset";
import { t } from "../text";
import type { DamageType } from "../vocabulary";

export const HOUR = 3600;
export const DEATH_SAVES = 3;

export function reportTrauma(play: Play, creature: Creature, type: DamageType, cause: Trauma): void {
  for (const hook of play.rules.on.trauma) hook(play, creature, type, cause);
}

export function gainExhaustion(play: Play, creature: Creature, reason: string): void {
  if (creature.system.attributes.exhaustion >= MAX_EXHAUSTION) return;
  play.add(creature, "exhaustion", 1, reason);
  const text = t("life.exhaustion", { level: creature.system.attributes.exhaustion, reason: t(`reason.${reason}`) });
  play.log?.say(creature, text, "bad", { veiled: t("life.exhausted") });
}

/** `announce` is for a fall that is news in itself, and not just part of passing out. */
export function fallProne(play: Play, creature: Creature, announce = false): void {
  if (has(creature, "prone") || creature.system.traits.ci.value.includes("prone")) return;
  play.removeCondition(creature, "braced", "fell");
  play.addCondition(creature, "prone", "fell");
  if (announce) play.log?.say(creature, t("life.falls"), "bad", { offer: "prone" });
}

function leaveDeathsDoor(play: Play, creature: Creature, reason: string): void {
  play.removeCondition(creature, "dying", reason);
  play.removeCondition(creature, "stable", reason);
  for (const counter of ["successes", "failures", "aid"] as const) {
    play.add(creature, counter, -counterOf(creature, counter), reason);
  }
}

/** `reason` also names the card's line, under "death". The tally of death saves stays, as a record of how it went. */
export function die(play: Play, creature: Creature, reason: string): void {
  play.add(creature, "hp", -creature.system.attributes.hp.value, reason);
  for (const key of ["dying", "stable", "doomed"]) play.removeCondition(creature, key, reason);
  play.addCondition(creature, "dead", reason);
  play.log?.say(creature, t(`death.${reason}`), "grave");
}

/** A fresh drop is marked by a count of 1, and is paid for once when the creature pulls through. */
export function startDying(play: Play, creature: Creature, freshDrop: boolean): void {
  play.removeCondition(creature, "stable", "dropped");
  play.addCondition(creature, "dying", "dropped", { count: freshDrop ? 1 : 0 });
  play.log?.say(creature, t("life.dying"), "grave", { offer: "dying" });
}

export function surviveDrop(play: Play, creature: Creature): void {
  for (const hook of play.rules.on.survivedDrop) hook(play, creature);
}

function pullThrough(play: Play, creature: Creature, reason: string): void {
  const freshDrop = condition(creature, "dying")?.count === 1;
  leaveDeathsDoor(play, creature, reason);
  if (freshDrop) surviveDrop(play, creature);
}

export function stabilize(play: Play, creature: Creature): void {
  const hours = play.rollTotal({ key: "stableHours", actor: creature.id, label: t("roll.hours"), count: 1, faces: 4 });
  play.log?.say(creature, t("life.stable", { hours }), "good");
  pullThrough(play, creature, "stabilized");
  play.addCondition(creature, "stable", "stabilized", { endsAt: play.stage.now + hours * HOUR });
}

/** For a creature that has hit points again. */
export function comeBack(play: Play, creature: Creature, reason: string): void {
  play.log?.say(creature, t(isUnconscious(creature) ? "life.backButOut" : "life.back"), "good");
  pullThrough(play, creature, reason);
}

export function failDeathSaves(play: Play, creature: Creature, count: number, reason: string): void {
  const dying = condition(creature, "dying");
  if (dying) play.use(dying);
  const { death } = creature.system.attributes;
  play.add(creature, "failures", Math.min(count, DEATH_SAVES - death.failure), reason);
  if (death.failure >= DEATH_SAVES) die(play, creature, "deathSaves");
}

export function dropToZero(play: Play, creature: Creature, nonlethal: boolean): void {
  if (nonlethal) stabilize(play, creature);
  else if (mattersToTheStory(creature)) startDying(play, creature, true);
  else die(play, creature, "slain");
  if (!isDead(creature)) fallProne(play, creature);
}
