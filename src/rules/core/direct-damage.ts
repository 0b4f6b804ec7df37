import * as v from "valibot";
import { isDead } from "../creature";
import { hasSecondChance } from "../dice/d20";
import { formatFormula, leastOf, parseFormula, rollFormula } from "../dice/formula";
import { defineAction, flag, MAX_AMOUNT, reference, references, wholeNumber, words } from "../engine/action";
import type { Play, Procedure } from "../engine/play";
import { AMOUNT_TYPES } from "../powers/data";
import { Refusal, t } from "../text";
import { ABILITIES, DAMAGE_TYPES, isOneOf } from "../vocabulary";
import { type Damage, type Hit, takeDamage } from "./damage";
import { damageAfterSave, rollSave, type Save } from "./damage-save";
import { takeHealing } from "./healing";

export const HEALING_TYPES = ["healing", "temphp"] as const;

const amountSchema = v.object({
  /** A number, or a formula to roll. */
  value: v.pipe(
    v.union([
      v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_AMOUNT), v.transform(Math.floor)),
      v.pipe(words, v.nonEmpty()),
    ]),
    v.transform(String),
  ),
  type: v.pipe(words, v.toLowerCase(), v.picklist(AMOUNT_TYPES)),
});

const orderSchema = v.object({
  targets: references,
  amounts: v.pipe(v.array(amountSchema), v.nonEmpty(), v.maxLength(20)),
  source: v.optional(words, ""),
  save: v.optional(v.object({ ability: v.picklist(ABILITIES), dc: wholeNumber(1, 100), negates: flag })),
  nonlethal: flag,
  /** As a fall does, under a rule where armor stops damage of any kind. */
  ignoresArmor: flag,
  /** The level of the spell that the healing comes from, and whether that is divine. */
  magic: v.optional(wholeNumber(0, 9), 0),
  divine: flag,
  /** The creature whose doing it is, where that matters to the save. */
  from: v.optional(reference),
});
type DirectOrder = v.InferOutput<typeof orderSchema>;

export const saveAgainstDamage: Procedure<Hit & { save: Save & { negates: boolean }; from?: string }> = {
  kind: "saveAgainstDamage",
  run(play, { save, from, ...hit }) {
    const creature = play.creature(hit.actor);
    if (isDead(creature)) return play.next(takeDamage, hit);
    const saved = rollSave(
      play,
      creature,
      save,
      from,
      hit.damage.map(({ type }) => type),
    );
    damageAfterSave(play, hit, save, save.negates ? "none" : "half", saved);
  },
};

/** Refuses whatever is wrong with an order before any die is rolled or any GM is asked. */
function readOrder(play: Play, { targets, amounts }: DirectOrder) {
  if (targets.length === 0) throw new Refusal("noTarget");
  for (const target of targets) play.creature(target);
  return amounts.map(({ value, type }) => {
    const formula = parseFormula(value);
    if (value.includes("@")) throw new Refusal("noReferences", { formula: value });
    if (formula.flat < 0 && formula.dice.length === 0) throw new Refusal("negativeAmount", { formula: value });
    const label = t("sum.rolled", { formula: formatFormula(formula), type: t(`damageType.${type}`) });
    return { type, formula, label };
  });
}

function rollAmounts(play: Play, order: DirectOrder) {
  const amounts = readOrder(play, order);
  const hasDice = amounts.some(({ type, formula }) => formula.dice.length > 0 && isOneOf(DAMAGE_TYPES, type));
  const key =
    hasDice && hasSecondChance(play, [order.from ?? "", ...order.targets], "damage", "damage") ? "again" : "amount";
  return amounts.map(({ type, formula, label }, index) => {
    const { total, dice } = rollFormula(play, formula, { key: `${key}${index}-`, actor: null, label });
    const parts = [{ label: formatFormula(formula), value: total }];
    if (dice.length > 0) play.log?.say(null, label, undefined, { total, sum: { label, total, dice, parts } });
    return { type, value: Math.max(0, total), least: Math.max(0, leastOf(formula)) };
  });
}

function dealOut(play: Play, order: DirectOrder): void {
  const { targets, source, save, nonlethal, from } = order;
  const rolled = rollAmounts(play, order);
  const damage = rolled.flatMap(({ type, value }): Damage[] => (isOneOf(DAMAGE_TYPES, type) ? [{ type, value }] : []));
  for (const [index, target] of targets.entries()) {
    const hit = { actor: target, damage, source, nonlethal, facts: order.ignoresArmor ? ["ignoresArmor"] : undefined };
    if (damage.length > 0 && save) play.next(saveAgainstDamage, { ...hit, save, from }, index);
    else if (damage.length > 0) play.next(takeDamage, hit, index);
    for (const [position, { type, value, least }] of rolled.entries()) {
      if (!isOneOf(HEALING_TYPES, type)) continue;
      play.next(
        takeHealing,
        { actor: target, amount: value, temporary: type === "temphp", least, magic: order.magic, divine: order.divine },
        `${index}-${position}`,
      );
    }
  }
}

function title({ source, amounts }: DirectOrder) {
  return source || t(amounts.every(({ type }) => isOneOf(HEALING_TYPES, type)) ? "step.healing" : "step.damage");
}

/** Damage or healing with no attack roll: a GM's quick entry, a blast with a save, a macro. */
export const directDamage = defineAction({
  kind: "directDamage",
  askedBy: "gm",
  schema: orderSchema,
  title,
  run: dealOut,
});

/** The same, by an owner to their own creature. */
export const ownDamage = defineAction({
  kind: "ownDamage",
  askedBy: "owner",
  schema: v.object({ ...v.omit(orderSchema, ["targets"]).entries, actor: reference }),
  title: (order) => title({ ...order, targets: [] }),
  run: (play, order) => dealOut(play, { ...order, targets: [order.actor] }),
});

/** The same, from a player to creatures that are not theirs. Nothing happens until a GM agrees. */
export const proposedDamage = defineAction({
  kind: "proposedDamage",
  askedBy: "anyone",
  schema: orderSchema,
  title,
  run(play, order) {
    for (const { label } of readOrder(play, order)) play.log?.say(null, label);
    for (const target of order.targets) play.log?.say(play.creature(target), t("damage.proposed"));
    const options = ["apply", "dismiss"].map((id) => ({ id, label: t(`choice.${id}`) }));
    if (play.choose({ key: "consent", actor: null, label: t("choice.consent"), options }) === "apply")
      dealOut(play, order);
    else play.log?.say(null, t("damage.dismissed"));
  },
});
