import { isAverted, rollTest } from "../../core/check";
import { reportTrauma } from "../../core/life";
import { type Creature, isDead, type Risk } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { highestBy } from "../../numbers";
import { t } from "../../text";
import { fallIfOverLimit, openWound } from "./open-wounds";

const BAD_FAILURE = 10;

export function confirmationDc(risks: number): number {
  return 12 + 2 * risks;
}

function keepSecrets(play: Play, risks: readonly Risk[]): void {
  if (play.log && risks.some(({ secret }) => secret)) play.log.secret = true;
}

/** One roll for all the risks that carry this mark. */
export const confirmRisks: Procedure<{ actor: string; due: string }> = {
  kind: "confirmation",
  consequence: true,
  urgent: true,
  run(play, { actor, due }) {
    const creature = play.creature(actor);
    const risks = creature.system.wounds.risks.filter((risk) => risk.due === due);
    if (risks.length === 0 || isDead(creature)) return play.log?.say(creature, t("confirm.lapsed"));
    keepSecrets(play, risks);
    for (const risk of risks) play.remove(creature, "risks", risk, "confirmation");

    const dc = confirmationDc(risks.length);
    const { total: coverage } = play.figures(creature).defense.coverage;
    const parts = [{ label: t("figure.coverage"), value: coverage }];
    const label = t("roll.against", { test: t("roll.confirmation"), dc });
    const roll = rollTest(play, { kind: "save", creature, ability: "con" }, { label, parts });
    const holds = roll.total >= dc;
    const text = t(holds ? "confirm.holds" : "confirm.fails", { dc });
    play.log?.say(creature, text, holds ? "good" : "bad", { total: roll.total, sum: roll.sum() });
    if (holds || isAverted(play, { kind: "save", creature })) return;

    const hardest = highestBy(risks, ({ damage }) => damage);
    // A fight's last risks are confirmed once it is over, and their wound still counts toward bleeding out.
    const bleeds = creature.inCombat || play.rules.tuning.bleedsAfterCombat;
    const wound = openWound(play, creature, hardest, "confirmation", bleeds);
    if (roll.total <= dc - BAD_FAILURE) reportTrauma(play, creature, wound.type, "badConfirmation");
    fallIfOverLimit(play, creature);
    if (hardest.missedTurns === 0) return;
    for (const hook of play.rules.on.woundOverdue) hook(play, creature, wound.id, hardest.missedTurns);
  },
};

/** Marks the risks that have no roll yet, and calls for one. The mark is on the creature, so it outlives the card. */
export const callConfirmation: Procedure<{ actor: string }> = {
  kind: "callConfirmation",
  consequence: true,
  run(play, { actor }) {
    const creature = play.creature(actor);
    const fresh = creature.system.wounds.risks.filter(({ due }) => due === "");
    if (!fresh[0]) return;
    keepSecrets(play, fresh);
    const due = fresh[0].id;
    for (const risk of fresh) play.patch(creature, "risks", risk, { due }, "turn");
    play.next(confirmRisks, { actor, due });
  },
};

export function callIfAtRisk(play: Play, creature: Creature, forced = false): void {
  if (creature.system.wounds.risks.some(({ due }) => due === ""))
    play.next(callConfirmation, { actor: creature.id }, "", forced);
}

export function confirmOverdue(play: Play, creature: Creature): void {
  const marks = new Set(creature.system.wounds.risks.map(({ due }) => due).filter(Boolean));
  for (const [index, due] of [...marks].entries()) play.next(confirmRisks, { actor: creature.id, due }, index);
}

export const missTurn: Procedure<{ actor: string }> = {
  kind: "missTurn",
  consequence: true,
  run(play, { actor }) {
    const creature = play.creature(actor);
    for (const risk of creature.system.wounds.risks.filter(({ due }) => due !== "")) {
      play.patch(creature, "risks", risk, { missedTurns: risk.missedTurns + 1 }, "turn");
    }
  },
};
