import { type Due, HOUR } from "../../core/clock";
import { cannotBeStabilized, die, fallProne, stabilize } from "../../core/life";
import { STABILIZE_DC, tryMedicine } from "../../core/medicine";
import { type Creature, condition, has, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import type { Decline } from "../../ruleset";
import { t } from "../../text";
import { belowZero, bodyOf } from "./pools";

export function setBelowZero(play: Play, creature: Creature, depth: number, reason: string): void {
  play.add(creature, "belowZero", depth - creature.system.vitality.belowZero, reason);
}

/** Takes it this much further below 0, which kills it as far below as it has body. */
export function sink(play: Play, creature: Creature, amount: number, reason: "damage" | "bleeding"): void {
  const body = bodyOf(creature);
  const depth = creature.system.vitality.belowZero + amount;
  play.log?.explain(creature, { label: t("bodyGrit.body"), ...body });
  if (depth < body.total) {
    setBelowZero(play, creature, depth, reason);
    const text = t("bodyGrit.sinks", { depth, body: body.total });
    play.log?.say(creature, text, "grave", { veiled: t("bodyGrit.sinksVeiled"), offer: "dying" });
  } else {
    setBelowZero(play, creature, 0, reason);
    die(play, creature, reason === "damage" ? "bodyBroken" : "bloodLoss");
  }
}

/** Down but in no danger. It pays for the drop at once. */
export function passOut(play: Play, creature: Creature): void {
  if (!has(creature, "dying")) play.addCondition(creature, "dying", "dropped", { count: 1 });
  stabilize(play, creature);
  if (!isDead(creature)) fallProne(play, creature);
}

/** A d4 a round, less what `binding` holds back. A round that costs nothing is the end of it. */
export function losingBlood(binding: (creature: Creature) => number): Decline["worsen"] {
  return (play, creature, rounds) => {
    for (let round = 0; round < rounds && has(creature, "dying"); round++) {
      const label = t("bodyGrit.bloodLoss");
      const rolled = play.rollTotal({ key: `decline${round}`, actor: creature.id, label, count: 1, faces: 4 });
      const held = Math.min(rolled, binding(creature));
      const parts = [
        { label: "1d4", value: rolled },
        ...(held ? [{ label: t("bodyGrit.binding"), value: -held }] : []),
      ];
      const lost = rolled - held;
      const sum = { label, total: lost, parts, dice: [{ faces: 4, result: rolled }] };
      play.log?.say(creature, t(lost > 0 ? "bodyGrit.bleeds" : "bleed.stopped"), lost > 0 ? "bad" : "good", {
        total: lost,
        sum,
      });
      if (lost > 0) sink(play, creature, lost, "bleeding");
      else if (!cannotBeStabilized(creature)) stabilize(play, creature);
    }
  };
}

export const decline: Decline = {
  worsen: losingBlood(() => 0),
  tend(play, order) {
    if (tryMedicine(play, order, STABILIZE_DC)?.success) stabilize(play, play.creature(order.patient));
  },
  hoursDown: (creature) => belowZero(creature) + 1,
  needsTending: () => true,
};

/** The stable climb a point an hour, and so reach 0 an hour before they wake. The subdued wake as they were. */
export function recoveryClock(creature: Creature): Due[] {
  const wakesAt = condition(creature, "stable")?.endsAt ?? null;
  const depth = belowZero(creature);
  if (wakesAt !== null && depth > 0)
    return [{ at: wakesAt - depth * HOUR, run: (play) => play.add(creature, "belowZero", -1, "timeUp") }];
  const subdued = condition(creature, "subdued");
  const { hp } = creature.system.attributes;
  if (!subdued || hp.value <= 0) return [];
  const run = (play: Play) => {
    play.expire(creature, subdued);
    play.add(creature, "hp", Math.max(0, Math.min(subdued.count, hp.max) - hp.value), "timeUp");
  };
  return [{ at: subdued.since + HOUR, run }];
}
