import { type Creature, condition, has, isAtZero, isDead, isUnconscious, mattersToTheStory } from "../creature";
import { counterOf, MAX_EXHAUSTION } from "../engine/changes";
import type { Play } from "../engine/play";
import type { Trauma } from "../ruleset";
import { isObject } from "../siege/data";
import { type Phrase, t } from "../text";
import type { DamageType } from "../vocabulary";
import { HOUR } from "./clock";
import { isImmune } from "./conditions";

export const DEATH_SAVES = 3;

export function reportTrauma(play: Play, creature: Creature, type: DamageType, cause: Trauma): void {
  for (const hook of play.rules.on.trauma) hook(play, creature, type, cause);
}

/** `announce` is for a fall that is news in itself, and not just part of passing out. */
export function fallProne(play: Play, creature: Creature, announce = false, facts?: readonly string[]): void {
  if (has(creature, "prone") || isImmune(creature, "prone", facts)) return;
  play.removeCondition(creature, "braced", "fell");
  play.addCondition(creature, "prone", "fell");
  if (announce) play.log?.say(creature, t("life.falls"), "bad", { offer: "prone" });
}

export function leaveDeathsDoor(play: Play, creature: Creature, reason: string): void {
  play.removeCondition(creature, "dying", reason);
  play.removeCondition(creature, "stable", reason);
  for (const counter of ["successes", "failures", "aid"] as const) {
    play.add(creature, counter, -counterOf(creature, counter), reason);
  }
}

/** `reason` also names the card's line, under "death". The tally of death saves stays, as a record of how it went. */
export function die(play: Play, creature: Creature, reason: string): void {
  if (play.rules.on.cheatsDeath.some((hook) => hook(play, creature, reason))) return;
  play.add(creature, "hp", -creature.system.attributes.hp.value, reason);
  for (const key of ["dying", "stable", "doomed", "clinging", "fading", "reeling"])
    play.removeCondition(creature, key, reason);
  play.addCondition(creature, "dead", reason);
  play.log?.say(creature, t(isObject(creature) ? "siege.destroyed" : `death.${reason}`), "grave");
}

/** A fresh drop is marked by a count of 1, and is paid for once when the creature pulls through. */
export function startDying(play: Play, creature: Creature, freshDrop: boolean): void {
  for (const key of ["stable", "reeling"]) play.removeCondition(creature, key, "dropped");
  play.addCondition(creature, "dying", "dropped", { count: freshDrop ? 1 : 0 });
  play.log?.say(creature, t("life.dying"), "grave", { offer: "dying" });
}

export function noteDying(play: Play, creature: Creature): void {
  for (const hook of play.rules.on.dyingChanged) hook(play, creature);
}

/** At 0 hit points and without air, nothing helps. */
export function isSmothered(creature: Creature): boolean {
  return isAtZero(creature) && has(creature, "suffocating");
}

export function cannotBeStabilized(creature: Creature): Phrase | undefined {
  if (isSmothered(creature)) return t("illegal.noAir", { name: creature.name });
  return has(creature, "painWracked") ? t("illegal.inAgony", { name: creature.name }) : undefined;
}

export function surviveDrop(play: Play, creature: Creature): void {
  for (const hook of play.rules.on.survivedDrop) hook(play, creature);
}

/** Pulling through the last level of exhaustion leaves the one before it. `recover` runs before the drop is paid for. */
function pullThrough(play: Play, creature: Creature, reason: string, recover?: () => void): void {
  const freshDrop = condition(creature, "dying")?.count === 1;
  leaveDeathsDoor(play, creature, reason);
  const wasSpent = creature.system.attributes.exhaustion >= MAX_EXHAUSTION;
  if (wasSpent) play.add(creature, "exhaustion", -1, reason);
  recover?.();
  if (freshDrop && !wasSpent) surviveDrop(play, creature);
}

/** One that is awake at death's door stays so. */
export function stabilize(play: Play, creature: Creature): void {
  const hours =
    play.rules.vitality.decline?.hoursDown(creature) ??
    play.rollTotal({ key: "stableHours", actor: creature.id, label: t("roll.hours"), count: 1, faces: 4 });
  play.log?.say(creature, t(isUnconscious(creature) ? "life.stable" : "life.stableAwake", { hours }), "good");
  pullThrough(play, creature, "stabilized", () =>
    play.addCondition(creature, "stable", "stabilized", { endsAt: play.stage.now + hours * HOUR }),
  );
}

/** For a creature that has hit points again. */
export function comeBack(play: Play, creature: Creature, reason: string): void {
  play.log?.say(creature, t(isUnconscious(creature) ? "life.backButOut" : "life.back"), "good");
  for (const key of ["clinging", "fading"]) play.removeCondition(creature, key, reason);
  pullThrough(play, creature, reason);
}

export function failDeathSaves(play: Play, creature: Creature, count: number, reason: string): void {
  const dying = condition(creature, "dying");
  if (dying) play.use(dying);
  const { decline } = play.rules.vitality;
  if (decline) {
    decline.worsen(play, creature, count);
    return;
  }
  const { death } = creature.system.attributes;
  play.add(creature, "failures", Math.min(count, DEATH_SAVES - death.failure), reason);
  if (death.failure >= DEATH_SAVES) die(play, creature, "deathSaves");
  else noteDying(play, creature);
}

export function dropToZero(play: Play, creature: Creature, nonlethal: boolean): void {
  play.removeCondition(creature, "reeling", "dropped");
  if (nonlethal) stabilize(play, creature);
  else if (mattersToTheStory(creature)) startDying(play, creature, true);
  else die(play, creature, "slain");
  if (has(creature, "dying")) noteDying(play, creature);
  if (!isDead(creature)) fallProne(play, creature);
}
