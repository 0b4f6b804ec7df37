import { dequal } from "dequal";
import { parseInput } from "../engine/action";
import type { Draft } from "../engine/draft";
import type { Stage } from "../engine/play";
import { asStored, type Card, type Step } from "../engine/record";
import { Refusal } from "../text";
import { type Attack, adjustmentsSchema, checkAdjustments, rollAttack } from "./attack-roll";

export function rolledAttack(card: Card): (Step & { input: Attack }) | undefined {
  const step = card.steps.find(({ kind, state }) => kind === rollAttack.kind && state === "done");
  return step as (Step & { input: Attack }) | undefined;
}

/**
 * Reads a rolled attack again with other adjustments and the same dice.
 * The attacker's owner speaks for the roll and the damage, a target's owner for its AC, and either for cover.
 */
export function amendAttack(draft: Draft, stage: Stage, raw: unknown, owns: (actor: string) => boolean): void {
  const step = rolledAttack(draft.card);
  if (!step) throw new Refusal("nothingToAmend");
  const attack = step.input;
  const { targets, ...own } = asStored(parseInput(adjustmentsSchema, raw));
  const { targets: earlier, ...ownEarlier } = attack.adjustments;
  const attacker = stage.find(attack.actor);
  if (!attacker) throw new Refusal("missingCreature");
  checkAdjustments({ ...own, targets }, attacker);

  const allowed =
    (dequal(own, ownEarlier) || owns(attack.actor)) &&
    attack.aims.every(({ target }, index) => {
      const [now, before] = [targets[index], earlier[index]];
      return owns(target) || (now?.ac === before?.ac && (now?.cover === before?.cover || owns(attack.actor)));
    });
  if (!allowed) throw new Refusal("notYours");
  draft.revise(step, { ...attack, adjustments: { ...own, targets } });
}
