import { loseHitPoints } from "../../core/hit-points";
import { atPeace, type Move, why } from "../../core/moves";
import { type Creature, entriesOf, isDead } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { totalOf } from "../../numbers";
import { t } from "../../text";
import { lacksKit, useKit } from "./kits";
import { isAlive, medicine } from "./treatment";

const HARDEST_DC = 20;

const lodged = (creature: Creature) => entriesOf(creature, "lodgedFragment");
const fragmentsIn = (creature: Creature) => totalOf(lodged(creature), ({ count }) => Math.max(1, count));

function takeOut(play: Play, patient: Creature, count: number, withKit: boolean): void {
  let left = count;
  for (const entry of lodged(patient)) {
    if (entry.count > left && left > 0)
      play.patch(patient, "conditions", entry, { count: entry.count - left }, "treatment");
    else if (left > 0) play.remove(patient, "conditions", entry, "treatment");
    left -= Math.max(1, entry.count);
  }
  play.log?.say(patient, t("care.fragmentsOut", { count, minutes: count * (withKit ? 1 : 2) }), "good");
}

/** After a failed check. It is a step apart, so that the kit is paid for whether or not anybody answers. */
export const digOut: Procedure<{ actor: string; patient: string; withKit: boolean }> = {
  kind: "digOut",
  run(play, input) {
    const { actor, withKit } = input;
    const patient = play.creature(input.patient);
    const all = fragmentsIn(patient);
    if (all === 0 || isDead(patient)) return;
    const hint = t(withKit ? "care.costsOne" : "care.costsDice");
    const options = [
      { id: "all", label: t("care.digAnyway"), hint },
      ...(all > 1 ? [{ id: "one", label: t("care.digOne"), hint }] : []),
      { id: "leave", label: t("care.leaveIn") },
    ];
    const chosen = play.choose({ key: "dig", actor, label: t("step.digOut"), options, fallback: "leave" });
    if (chosen === "leave") return;
    const count = chosen === "one" ? 1 : all;
    const amount = withKit
      ? count
      : play.rollTotal({ key: "blood", actor: patient.id, label: t("step.digOut"), count, faces: 4 });
    takeOut(play, patient, count, withKit);
    play.log?.say(patient, t("care.bleeds", { amount }), "bad");
    loseHitPoints(play, patient, amount, "treatment");
    play.rules.vitality.settle(play, patient);
    if (count < all) play.next(digOut, input);
  },
};

export const removeFragments: Move = {
  costs: [],
  care: true,
  target: "any",
  variants: (context) => (lacksKit(context, ["healer"]) ? ["bareHanded"] : ["withKit", "bareHanded"]),
  forbids: (context) =>
    isAlive(context) ?? (fragmentsIn(context.target) > 0 ? undefined : why("nothingLodged")) ?? atPeace(context),
  run(play, context) {
    const { actor, target, variant } = context;
    const count = fragmentsIn(target);
    const withKit = variant === "withKit";
    if (withKit) useKit(play, context, ["healer"]);
    if (medicine(play, context, Math.min(HARDEST_DC, (withKit ? 10 : 12) + count)).success)
      takeOut(play, target, count, withKit);
    else play.next(digOut, { actor: actor.id, patient: target.id, withKit });
  },
};
