import { type Creature, has, isDead, mattersToTheStory } from "../creature";
import { MAX_EXHAUSTION } from "../engine/changes";
import type { Play } from "../engine/play";
import { totalOf } from "../numbers";
import type { Ruleset } from "../ruleset";
import { t } from "../text";
import { hitDiceLeft } from "./body";
import { dropLostConcentration } from "./concentration";
import { isImmune } from "./conditions";
import { die, failDeathSaves, fallProne, noteDying, startDying } from "./life";

export const SOFT_LIMIT = 3;

/** The levels that no rest removes. */
export function exhaustionFloor(creature: Creature, rules: Ruleset): number {
  if (isImmune(creature, "exhausted")) return 0;
  return Math.min(
    MAX_EXHAUSTION - 1,
    totalOf(rules.on.lockedExhaustion, (hook) => hook(creature)),
  );
}

/** The last level is dying. */
export function collapseIfSpent(play: Play, creature: Creature): void {
  const { exhaustion, hp } = creature.system.attributes;
  if (exhaustion < MAX_EXHAUSTION || has(creature, "dying") || isDead(creature)) return;
  if (!mattersToTheStory(creature)) {
    die(play, creature, "exhaustion");
    return;
  }
  play.add(creature, "hp", -hp.value, "exhaustion");
  startDying(play, creature, false);
  noteDying(play, creature);
  fallProne(play, creature);
}

function isTireless(play: Play, creature: Creature): boolean {
  if (isDead(creature)) return true;
  if (!isImmune(creature, "exhausted")) return false;
  play.log?.say(creature, t("condition.immune", { status: t("status.exhausted") }), "good");
  return true;
}

export function gainExhaustion(play: Play, creature: Creature, reason: string): void {
  if (isTireless(play, creature)) return;
  const { attributes } = creature.system;
  if (attributes.exhaustion >= MAX_EXHAUSTION) {
    play.log?.say(
      creature,
      t(play.rules.vitality.decline ? "exhaustion.twoRounds" : "exhaustion.twoFailures"),
      "grave",
    );
    failDeathSaves(play, creature, 2, reason);
    return;
  }
  play.add(creature, "exhaustion", 1, reason);
  const text = t("life.exhaustion", { level: attributes.exhaustion, reason: t(`reason.${reason}`) });
  play.log?.say(creature, text, "bad", { veiled: t("life.exhausted") });
  collapseIfSpent(play, creature);
  dropLostConcentration(play, creature);
}

/** Ordinary toil stops at level 3, and costs a Hit Die from there on for as long as there is one. */
export function gainSoftExhaustion(play: Play, creature: Creature, reason: string): void {
  if (isTireless(play, creature)) return;
  if (creature.system.attributes.exhaustion < SOFT_LIMIT || hitDiceLeft(creature) === 0) {
    gainExhaustion(play, creature, reason);
    return;
  }
  play.add(creature, "hitDice", 1, reason);
  play.log?.say(creature, t("exhaustion.costsHitDie", { reason: t(`reason.${reason}`) }), "bad", {
    veiled: t("life.exhausted"),
  });
}

/** Whatever eases the body eases the mind as much. */
export function easeExhaustion(play: Play, creature: Creature, levels: number, reason: string): void {
  const { attributes } = creature.system;
  const eased = Math.max(0, Math.min(levels, attributes.exhaustion - exhaustionFloor(creature, play.rules)));
  play.add(creature, "exhaustion", -eased, reason);
  play.add(creature, "mental", -Math.min(levels, attributes.mentalExhaustion), reason);
  if (eased > 0)
    play.log?.say(creature, t("exhaustion.eased", { level: attributes.exhaustion }), "good", {
      veiled: t("exhaustion.easedVeiled"),
    });
}
