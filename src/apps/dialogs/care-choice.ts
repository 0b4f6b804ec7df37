import { snapshotStage } from "../../referee/snapshot";
import { type MoveOrder, makeMove, moveOrder } from "../../rules/core/moves";
import type { Creature } from "../../rules/creature";
import type { Stage } from "../../rules/engine/play";
import { runStraight } from "../../rules/engine/straight";
import { Refusal, type Text, unlessRefused } from "../../rules/text";
import { judgeMoves } from "./move-dialog";

/** Each treatment, judged on the order's injury, or where it names none on the first that allows it. */
export function judgeCare(stage: Stage, order: MoveOrder, only?: string) {
  return judgeMoves(stage, order, ({ care }, id) => Boolean(care) && id === (only ?? id)).map((judged) => {
    const items = judged.refusal && order.item === undefined ? (judged.move.items?.(judged.context) ?? []) : [];
    const others = items.flatMap(({ _id }) => judgeMoves(stage, { ...order, item: _id }, (_, id) => id === judged.id));
    return others.find(({ refusal }) => !refusal) ?? judged;
  });
}

/** The best at Medicine first. In a fight they keep their order, which follows the turn. */
export function byMedicine(healers: Creature[]): Creature[] {
  const training = ({ system, inCombat }: Creature) => (inCombat ? 0 : system.skills.med.value);
  return healers.toSorted((a, b) => training(b) - training(a));
}

/** The first healer who is allowed to. */
export function likeliestCare(stage: Stage, healers: Creature[], patient: string, asked?: string, item?: string) {
  const choices = byMedicine(healers).flatMap((healer) =>
    judgeCare(stage, moveOrder(healer, "care", { target: patient, item }), asked),
  );
  const allowed = choices.filter(({ refusal }) => !refusal);
  // Magic is always allowed, so it says least about what the patient needs.
  return allowed.find(({ id }) => id !== "healingMagic") ?? allowed[0] ?? choices[0];
}

function isMedicine(label: Text): boolean {
  const test = typeof label === "object" ? label.with?.test : undefined;
  return typeof test === "object" && test.key === "skill.med";
}

/** The healer's check with its DC, or undefined where there is none. It is found by trying the treatment on a copy. */
export function checkNeeded(order: MoveOrder): Text | undefined {
  let check: Text | undefined;
  unlessRefused(() =>
    runStraight(
      snapshotStage(),
      {
        roll({ actor, label, count, faces }) {
          if (actor === order.actor && isMedicine(label)) check ??= label;
          return Array.from({ length: count }, () => faces);
        },
        choose() {
          throw new Refusal("cancelled");
        },
      },
      makeMove,
      order,
    ),
  );
  return check;
}
