import { loseHitPoints } from "../core/hit-points";
import { dropToZero, reportTrauma } from "../core/life";
import { treatmentSchema, tryMedicine } from "../core/medicine";
import { type Creature, entriesOf, isDead, isUnconscious, suffersWounds, type Wound } from "../creature";
import { defineAction } from "../engine/action";
import type { Play, Procedure } from "../engine/play";
import { totalOf } from "../numbers";
import type { RuleModule } from "../ruleset";
import { Refusal, t } from "../text";

const gapingCuts = (creature: Creature) => entriesOf(creature, "gaping");

export function bleedingPerTurn(creature: Creature, rate = 1): number {
  const fromWounds = totalOf(bleedingWounds(creature), ({ bleeding }) => bleeding * rate);
  return fromWounds + totalOf(gapingCuts(creature), ({ count }) => count);
}

export function bleedingWounds(creature: Creature): Wound[] {
  return suffersWounds(creature) ? creature.system.wounds.open.filter(({ bleeding }) => bleeding > 0) : [];
}

/** A step for each wound, so that undoing one attack gives back only what its wound cost. */
export const bleed: Procedure<{ actor: string; wound: string; turns: number; amount: number }> = {
  kind: "bleed",
  consequence: true,
  run(play, { actor, wound: id, turns, amount }) {
    const creature = play.creature(actor);
    const { hp } = creature.system.attributes;
    const cut = gapingCuts(creature).find((entry) => entry.id === id);
    const wound = cut
      ? { id, type: "piercing", secret: false }
      : creature.system.wounds.open.find((entry) => entry.id === id);
    if (!wound || hp.value <= 0 || isDead(creature)) return;
    play.use(wound);
    const wasAwake = !isUnconscious(creature);
    if (play.log) {
      play.log.secret ||= wound.secret;
      const values = { amount: amount * turns, type: t(`damageType.${wound.type}`) };
      play.log.say(creature, t(cut ? "bleed.gaping" : turns > 1 ? "bleed.overdue" : "bleed.lost", values), "bad", {
        offer: "bleeding",
      });
    }
    loseHitPoints(play, creature, amount * turns, "bleeding");
    if (hp.value > 0) return;
    dropToZero(play, creature, false);
    if (wasAwake && !isDead(creature)) reportTrauma(play, creature, "piercing", "bledOut");
  },
};

function stanch(play: Play, creature: Creature, reason: string): void {
  for (const wound of bleedingWounds(creature)) play.patch(creature, "wounds", wound, { bleeding: 0 }, reason);
}

export const stopBleedingDc = (patient: Creature) => (gapingCuts(patient).length > 0 ? 15 : 12);

export const stopBleeding = defineAction({
  kind: "stopBleeding",
  askedBy: "owner",
  acts: true,
  consequence: true,
  schema: treatmentSchema,
  title: () => t("action.stopBleeding"),
  run(play, order) {
    const patient = play.creature(order.patient);
    if (bleedingPerTurn(patient) === 0 || isDead(patient)) throw new Refusal("notBleeding", { name: patient.name });
    const attempt = tryMedicine(play, order, stopBleedingDc(patient));
    if (!attempt?.success) {
      return play.log?.say(patient, t("bleed.goesOn"), "bad", { offer: "bleeding" });
    }
    for (const [index, { id }] of bleedingWounds(patient).entries())
      play.next(stanchWound, { actor: patient.id, wound: id }, index);
    for (const cut of gapingCuts(patient)) play.expire(patient, cut);
    play.log?.say(patient, t("bleed.stopped"), "good");
  },
});

/** Apart from the check, so that undoing one wound leaves the others bound. */
export const stanchWound: Procedure<{ actor: string; wound: string }> = {
  kind: "stanchWound",
  consequence: true,
  run(play, { actor, wound: id }) {
    const creature = play.creature(actor);
    const wound = creature.system.wounds.open.find((entry) => entry.id === id);
    if (wound) play.patch(creature, "wounds", wound, { bleeding: 0 }, "medicine");
  },
};

export const bleeding: RuleModule = {
  id: "bleeding",
  default: true,
  requires: ["wounds"],
  on: {
    turnStart(play, creature) {
      for (const [index, wound] of bleedingWounds(creature).entries()) {
        play.next(
          bleed,
          {
            actor: creature.id,
            wound: wound.id,
            turns: 1,
            amount: wound.bleeding * play.rules.tuning.bleedRate(creature),
          },
          index,
        );
      }
      for (const [index, { id, count }] of gapingCuts(creature).entries()) {
        play.next(bleed, { actor: creature.id, wound: id, turns: 1, amount: count }, `Gaping${index}`);
      }
    },
    woundOverdue: (play, creature, wound, turns) =>
      play.next(bleed, { actor: creature.id, wound, turns, amount: play.rules.tuning.bleedRate(creature) }),
    settle(play, creature) {
      if (!creature.inCombat) stanch(play, creature, "combatEnd");
    },
    statuses: (creature) => (bleedingPerTurn(creature) > 0 ? ["bleeding"] : []),
  },
};
