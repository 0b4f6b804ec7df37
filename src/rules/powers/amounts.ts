import type { Creature } from "../creature";
import { formatFormula, leastOf, rollFormula } from "../dice/formula";
import type { Play } from "../engine/play";
import type { Die, RollAsk } from "../engine/record";
import { explained, type Part, sumOf, type Text, t } from "../text";
import type { AmountType } from "./data";
import { isDamage, type Term } from "./working";

export interface RolledAmount {
  type: AmountType;
  value: number;
  /** What the dice would give at their lowest. */
  least: number;
}

/** Adds the new dice to `dice`, and returns what they change. */
function rollAgain(
  play: Play,
  ask: Omit<RollAsk, "count" | "faces">,
  dice: Die[],
  { label, upTo }: NonNullable<Term["rerolls"]>,
): Part {
  let value = 0;
  for (const [index, die] of dice.filter(({ result }) => result <= upTo).entries()) {
    const { faces } = die;
    const result = play.rollTotal({ ...ask, key: `${ask.key}again${index}`, press: false, count: 1, faces }, true);
    die.dropped = true;
    dice.push({ faces, result });
    value += result - die.result;
  }
  return { label, value };
}

/** Rolls each term once for all of a power's targets, and shows the working. */
export function rollTerms(
  play: Play,
  roller: Creature | null,
  terms: readonly Term[],
  press: boolean,
  key = "amount",
  name?: Text,
): RolledAmount[] {
  const firstWithDice = terms.findIndex(({ formula }) => formula.dice.length > 0);
  return terms.map((term, index) => {
    const { type, formula, source } = term;
    const plain =
      name ?? (isDamage(term) ? t("sum.damage", { type: t(`damageType.${type}`) }) : t(`damageType.${type}`));
    const label = source ? t("condition.from", { text: plain, source }) : plain;
    const ask = { key: `${key}${index}-`, actor: roller?.id ?? null, label, press: press && index === firstWithDice };
    const { total, dice } = rollFormula(play, formula, ask);
    const bonuses = term.rerolls ? [...term.bonuses, rollAgain(play, ask, dice, term.rerolls)] : term.bonuses;
    const value = Math.max(0, total + sumOf(bonuses));
    if (play.log) {
      const floor = { label: t("part.floor"), value: value - total - sumOf(bonuses) };
      const sum = { label, dice, ...explained([{ label: formatFormula(formula), value: total }, ...bonuses, floor]) };
      play.log.say(roller, label, undefined, { total: value, sum });
    }
    return { type, value, least: Math.max(0, leastOf(formula) + sumOf(bonuses)) };
  });
}
