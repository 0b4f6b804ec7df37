import { hitDiceOf } from "../../advancement/classes";
import { healsPoorly, hitDiceCount } from "../../core/body";
import { isOvernight, type Rest, termsOf } from "../../core/rest";
import { abilityModifier, type Creature, condition, has } from "../../creature";
import { describeDice } from "../../dice/formula";
import type { Play } from "../../engine/play";
import { addUp, totalOf } from "../../numbers";
import { explained, t } from "../../text";
import { closeWounds } from "../wounds/open-wounds";

export function regainedOvernight(creature: Creature): number {
  return Math.max(1, Math.floor(hitDiceCount(creature) / 2));
}

/** Spends up to `most` Hit Dice on hit points, after `before` have gone on wounds. Returns how many it spent. */
export type DiceHealing = (play: Play, creature: Creature, rest: Rest, most: number, before: number) => number;

/** Rolled one at a time, so that none is spent once the creature is whole. Returns how many were. */
export function healWithDice(
  play: Play,
  creature: Creature,
  { day, kind, bestDice }: Rest,
  most: number,
  before: number,
): number {
  const { hp, hd } = creature.system.attributes;
  const label = t("field.hitDice");
  const constitution = abilityModifier(creature, "con");
  const isPoor = healsPoorly(creature);
  const isCaredFor = isOvernight(kind) && has(creature, "caredFor") && !isPoor;
  const worth = (face: number) => Math.max(0, face + constitution);
  const results: number[] = [];
  // Dice regained this same night are the last that were spent, so the count starts again from the largest.
  const dice = hitDiceOf(creature);
  const facesOf = (index: number) => dice[(hd.spent + before + index) % dice.length] ?? hd.faces;
  const total = () => totalOf(results, worth);
  const care = () =>
    isCaredFor && results.length > 0
      ? Math.max(...results.map((result, index) => worth(facesOf(index)) - worth(result)))
      : 0;
  const missing = hp.max + (condition(creature, "envenomed")?.count ?? 0) - hp.value;
  while (results.length < most && total() + care() < missing) {
    const ask = {
      key: `hitDie${day}-${results.length}`,
      actor: creature.id,
      label,
      count: 1,
      faces: facesOf(results.length),
    };
    results.push(isPoor ? 1 : bestDice ? ask.faces : play.rollTotal(ask));
  }
  if (results.length === 0) return 0;

  const rolled = addUp(results);
  const sum = explained([
    {
      label: isPoor
        ? t("status.lodgedFragment")
        : (bestDice ?? describeDice(results.map((_, index) => facesOf(index)))),
      value: rolled,
    },
    { label: t("ability.con"), value: total() - rolled },
    { label: t("status.caredFor"), value: care() },
  ]);
  play.log?.explain(creature, {
    label,
    ...sum,
    dice: results.map((result, index) => ({ faces: facesOf(index), result })),
  });
  play.rules.vitality.heal(play, creature, sum.total);
  return results.length;
}

/** Wounds first, as closing the last one can make the healing dice count again. Returns how many dice went. */
export function spendHitDice(play: Play, creature: Creature, rest: Rest, heal: DiceHealing = healWithDice): number {
  const { diceAllowed, healingDice, healsFully } = termsOf(play.rules, rest.kind);
  const allowed = Math.max(0, diceAllowed(creature) + (rest.extraDice ?? 0));
  const closed = closeWounds(play, creature, Math.min(allowed, rest.woundDice ?? (healsFully ? allowed : 0)), "hitDie");
  // The plan was checked as the rest began, and exhaustion may have taken a die since.
  const forHealing = healsFully ? 0 : Math.min(rest.healDice, allowed - closed, healingDice?.(creature) ?? Infinity);
  return closed + heal(play, creature, rest, forHealing, closed);
}
