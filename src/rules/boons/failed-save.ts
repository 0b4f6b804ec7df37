import type { Creature } from "../creature";
import type { D20Result } from "../dice/d20";
import { formatFormula, rollFormula } from "../dice/formula";
import type { Play } from "../engine/play";
import { isUsable } from "../items";
import { hasUsesLeft, spendUses } from "../powers/limit";
import { t } from "../text";
import { activeBoons, says } from "./circumstances";
import { formulaOf, hasBoons } from "./held";

export const SAVE_TWIST = "mend";

type Rolled = Pick<D20Result, "natural" | "total" | "sum">;

/** A save on a card has no window, so what its roller may spend on it is offered once it has failed. */
export function mendedSave(play: Play, creature: Creature, dc: number, attempt: (key: string) => Rolled): Rolled {
  let roll = attempt("test");
  if (!play.log || !hasBoons(creature)) return roll;
  const actor = creature.id;
  for (const { name, item } of activeBoons(creature, "rerollSave")) {
    if (roll.total >= dc || !item || !isUsable(item) || !hasUsesLeft(creature, item)) continue;
    const twist = { key: `${SAVE_TWIST} again ${name}`, actor, label: name, hint: t("boon.rollsAgain") };
    if (play.twist(twist, () => spendUses(play, creature, item))) roll = attempt(`again ${name}`);
  }
  for (const boon of activeBoons(creature, "bonus", ["save"])) {
    const { name, entry } = boon;
    if (roll.total >= dc || !entry || !says(boon, "sometimes") || !says(boon, "next")) continue;
    const formula = formulaOf(creature, boon);
    const hint = t("boon.addsToSave", { formula: formatFormula(formula) });
    if (!play.twist({ key: `${SAVE_TWIST} add ${name}`, actor, label: name, hint }, () => play.expire(creature, entry)))
      continue;
    const { total: value } = rollFormula(play, formula, { key: `add ${name}`, actor, label: name });
    const sum = roll.sum();
    const total = roll.total + value;
    roll = {
      natural: roll.natural,
      total,
      sum: () => ({ ...sum, total, parts: [...sum.parts, { label: name, value }] }),
    };
  }
  return roll;
}
