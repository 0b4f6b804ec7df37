import { type Due, dueConditions, MINUTE } from "../../core/clock";
import { loseHitPoints } from "../../core/hit-points";
import { type Move, why } from "../../core/moves";
import { type Creature, condition, isAtZero, isDead, suffersWounds } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { isAlive, medicine } from "../../modules/healing/treatment";
import { totalOf } from "../../numbers";
import { t } from "../../text";
import { loseWounds } from "./harm";
import { callInjuryCheck } from "./injury-check";
import { review, stopAllBleeding, woundsLost } from "./pool";

const INTERVAL = 10 * MINUTE;
const BASE_DC = 10;

/** Vigor lost each turn. A Wounding weapon's gaping cut adds to it. */
export function bleedingOf(creature: Creature): number {
  const { vitality, conditions } = creature.system;
  if (vitality.freshWoundPoints === 0 || !suffersWounds(creature) || isDead(creature)) return 0;
  const fresh = Math.min(vitality.freshWoundPoints, woundsLost(creature));
  return fresh + totalOf(conditions, ({ key, count }) => (key === "gaping" ? count : 0));
}

export const stanchDc = (creature: Creature): number => BASE_DC + bleedingOf(creature);

export const bleedVigor: Procedure<{ actor: string }> = {
  kind: "bleedVigor",
  consequence: true,
  run(play, { actor }) {
    const creature = play.creature(actor);
    const amount = bleedingOf(creature);
    if (amount === 0 || isAtZero(creature)) return;
    play.log?.say(creature, t("vigor.bleeds", { amount }), "bad", { veiled: t("bleed.goesOn"), offer: "stanch" });
    const value = loseHitPoints(play, creature, amount, "bleeding");
    const lost = loseWounds(play, creature, [{ label: t("vigor.pastVigor"), value }], "bleeding");
    review(play, creature);
    if (lost > 0) callInjuryCheck(play, creature, { type: "piercing", edges: [], mild: true });
  },
};

/** The mark holds the time of the next loss outside combat. One left from while the rule was off starts afresh. */
export function syncSeeping(play: Play, creature: Creature): void {
  const { now } = play.stage;
  const seeps = !creature.inCombat && bleedingOf(creature) > 0;
  const entry = condition(creature, "seeping");
  if (!seeps) {
    if (entry) play.expire(creature, entry);
  } else if (!entry) {
    play.addCondition(creature, "seeping", "bleeding", { endsAt: now + INTERVAL });
    play.log?.say(creature, t("vigor.seeps"), "grave", { offer: "stanch" });
  } else if ((entry.endsAt ?? now) < now) play.tick(creature, entry, { endsAt: now + INTERVAL });
}

export function seepingClock(creature: Creature): Due[] {
  if (creature.inCombat || bleedingOf(creature) === 0) return [];
  return dueConditions(
    creature,
    (key) => key === "seeping",
    (play, entry) => {
      play.tick(creature, entry, { endsAt: play.stage.now + INTERVAL });
      loseWounds(play, creature, [{ label: t("status.bleeding"), value: 1 }], "bleeding");
      review(play, creature);
    },
  );
}

export const stanch: Move = {
  costs: ["action"],
  care: true,
  target: "any",
  forbids: (context) => isAlive(context) ?? (bleedingOf(context.target) > 0 ? undefined : why("losesNoBlood")),
  run(play, context) {
    const { target } = context;
    if (!medicine(play, context, stanchDc(target)).success)
      return play.log?.say(target, t("bleed.goesOn"), "bad", { offer: "stanch" });
    stopAllBleeding(play, target, "medicine");
    play.log?.say(target, t("bleed.stopped"), "good");
  },
};
