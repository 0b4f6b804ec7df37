import { mark } from "../../core/conditions";
import { hitPoints } from "../../core/hit-points";
import { reportTrauma } from "../../core/life";
import { type Creature, has, isDead, isUnconscious, suffersWounds } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import type { Blow, RuleModule, Vitality } from "../../ruleset";
import { t } from "../../text";
import { callIfAtRisk, confirmOverdue, missTurn } from "./confirmation";
import { fallIfOverLimit, knockOutClock, openWound, settleWounds, woundFigures, woundsOverLimit } from "./open-wounds";

/** The book leaves it to the GM whether a blow of twice the threshold dazes. */
export const offerDaze: Procedure<{ actor: string }> = {
  kind: "offerDaze",
  run(play, { actor }) {
    const creature = play.creature(actor);
    if (!creature.inCombat || isDead(creature) || isUnconscious(creature)) return;
    const options = [{ id: "daze", label: t("choice.daze"), hint: t("choice.dazeHint") }];
    if (play.choose({ key: "daze", actor: null, label: creature.name, options, optional: true }) !== "daze") return;
    mark(play, creature, "dazed");
  },
};

function woundFrom(play: Play, creature: Creature, { amount, type, source, critical, riders }: Blow): void {
  const threshold = play.figures(creature).wounds?.threshold;
  if (!threshold) return;
  play.log?.explain(creature, { label: t("figure.threshold"), ...threshold });
  const hurt = { type, source, critical, riders, secret: play.log?.secret ?? false };
  if (amount >= 2 * threshold.total) {
    openWound(play, creature, hurt, "doubleThreshold");
    reportTrauma(play, creature, type, "doubleThreshold");
    fallIfOverLimit(play, creature);
    play.next(offerDaze, { actor: creature.id });
  } else if (amount >= threshold.total) {
    const risk = { id: play.stage.newId(), ...hurt, damage: amount, due: "", missedTurns: 0 };
    play.insert(creature, "risks", risk, "threshold");
    play.log?.say(creature, t("wound.risk"), "bad");
    if (!creature.inCombat) callIfAtRisk(play, creature, true);
  }
}

const woundedBody: Vitality = {
  figures: (creature) => (suffersWounds(creature) ? woundFigures(creature) : null),
  heal: hitPoints.heal,

  suffer(play, creature, blow) {
    hitPoints.suffer(play, creature, blow);
    if (!isDead(creature)) woundFrom(play, creature, blow);
  },

  settle(play, creature) {
    hitPoints.settle(play, creature);
    settleWounds(play, creature, suffersWounds(creature));
  },

  contradiction(creature) {
    const own = hitPoints.contradiction(creature);
    if (own || isDead(creature) || !suffersWounds(creature)) return own;
    return has(creature, "knockedOut") && woundsOverLimit(creature) <= 0 ? t("conflict.knockedOut") : undefined;
  },
};

export const wounds: RuleModule = {
  id: "wounds",
  default: true,
  vitality: woundedBody,
  on: {
    turnStart(play, creature) {
      if (creature.system.wounds.risks.some(({ due }) => due !== "")) play.next(missTurn, { actor: creature.id });
    },
    turnEnd(play, creature, own) {
      if (suffersWounds(creature) && (own || !play.rules.tuning.confirmOnOwnTurn)) callIfAtRisk(play, creature);
    },
    catchUp(play, creature) {
      if (!suffersWounds(creature)) return;
      confirmOverdue(play, creature);
      if (!creature.inCombat) callIfAtRisk(play, creature);
    },
    combatEnd(play, creature) {
      if (isDead(creature))
        for (const risk of [...creature.system.wounds.risks]) play.remove(creature, "risks", risk, "combatEnd");
    },
    nextDue: knockOutClock,
  },
};
