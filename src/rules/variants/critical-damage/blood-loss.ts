import { isOutCold, loseHitPoints } from "../../core/hit-points";
import { dropToZero } from "../../core/life";
import { type Move, why } from "../../core/moves";
import { saveAgainst } from "../../core/saves";
import { type Condition, type Creature, entriesOf, isDead, isUnconscious } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { isAlive, medicine } from "../../modules/healing/treatment";
import { t } from "../../text";
import { sink, takesCriticalDamage, tryToWake } from "./body";
import { sealedBy } from "./effects";

const BLOOD_DC = 15;

export const bloodLossesOf = (creature: Creature): Condition[] =>
  isDead(creature) ? [] : entriesOf(creature, "losingBlood");

/** Magic that is put on later holds a wound shut for as long as it is worn. */
export const isLosingBlood = (creature: Creature): boolean => bloodLossesOf(creature).length > 0 && !sealedBy(creature);

/** A step for each wound, so that undoing one attack gives back only what its wound cost. */
export const loseBlood: Procedure<{ actor: string; wound: string }> = {
  kind: "loseBlood",
  consequence: true,
  run(play, { actor, wound: id }) {
    const creature = play.creature(actor);
    const wound = bloodLossesOf(creature).find((entry) => entry.id === id);
    if (!wound || sealedBy(creature)) return;
    play.use(wound);
    if (saveAgainst(play, creature, BLOOD_DC, { label: t("status.losingBlood") }) >= 0) return;
    const { hp } = creature.system.attributes;
    const [wasStanding, wasAwake] = [hp.value > 0, !isUnconscious(creature)];
    const excess = loseHitPoints(play, creature, 1, "bleeding");
    if (excess === 0) play.log?.say(creature, t("critical.bleeds"), "bad");
    if (hp.value > 0 || (!wasStanding && excess === 0)) return;
    if (takesCriticalDamage(creature)) sink(play, creature, excess, wasAwake);
    else dropToZero(play, creature, false);
  },
};

export function bleed(play: Play, creature: Creature): void {
  for (const [index, { id }] of bloodLossesOf(creature).entries())
    play.next(loseBlood, { actor: creature.id, wound: id }, index);
}

export const comingRound: Procedure<{ actor: string }> = {
  kind: "comingRound",
  consequence: true,
  run: (play, { actor }) => tryToWake(play, play.creature(actor)),
};

/** Outside a combat the GM calls for each round, and the pause between them is the time to help. */
export const criticalRound: Procedure<{ actor: string }> = {
  kind: "criticalRound",
  consequence: true,
  run(play, { actor }) {
    const creature = play.creature(actor);
    const isBleeding = isLosingBlood(creature);
    if (creature.inCombat || !(isBleeding || isOutCold(creature))) return;
    const hint = t(isBleeding ? "critical.roundBleeding" : "critical.roundOut");
    const options = [{ id: "next", label: t("choice.nextRound"), hint }];
    if (play.choose({ key: "round", actor: null, label: creature.name, options, optional: true }) !== "next") return;
    bleed(play, creature);
    play.next(comingRound, { actor });
    play.next(criticalRound, { actor });
  },
};

export function offerRounds(play: Play, creature: Creature): void {
  if (play.log && !creature.inCombat && (isLosingBlood(creature) || isOutCold(creature)))
    play.next(criticalRound, { actor: creature.id });
}

/** Returns whether there was any. */
export function stopBloodLoss(play: Play, creature: Creature): boolean {
  if (bloodLossesOf(creature).length === 0) return false;
  play.removeCondition(creature, "losingBlood", "magic");
  play.log?.say(creature, t("critical.stanched", { left: 0 }), "good");
  return true;
}

export const stanchBloodLoss: Move = {
  costs: ["action"],
  care: true,
  target: "any",
  forbids: (context) => isAlive(context) ?? (bloodLossesOf(context.target).length > 0 ? undefined : why("noBloodLoss")),
  run(play, context) {
    const [wound, ...others] = bloodLossesOf(context.target);
    if (!wound || !medicine(play, context, BLOOD_DC).success) return;
    play.remove(context.target, "conditions", wound, "medicine");
    play.log?.say(context.target, t("critical.stanched", { left: others.length }), "good");
  },
};
