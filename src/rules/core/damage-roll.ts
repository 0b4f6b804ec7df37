import { hasSecondChance } from "../dice/d20";
import type { Play, Procedure } from "../engine/play";
import { totalOf } from "../numbers";
import { type Part, sumOf, t } from "../text";
import type { Held, Landing } from "../traits";
import { eachTrait } from "./attack-setup";
import { type Damage, type Hit, takeDamage } from "./damage";
import type { DamageTerm } from "./weapon";
import { WeaponDice } from "./weapon-dice";

/** Only the weapon's own dice, the first term, answer to its traits. */
function rollTerm(
  play: Play,
  landing: Landing,
  { formula, undoubled }: DamageTerm,
  index: number,
  key: string,
  press: boolean,
): WeaponDice {
  const { actor, outcome, weapon, traits } = landing;
  const dice = new WeaponDice(play, actor, `${key}${index}-`, formula);
  const maximizes = outcome === "critical" && index === 0 ? weapon.maximizes : undefined;
  dice.rollBase(outcome === "critical" && !maximizes && !undoubled ? 2 : 1, press);
  if (index > 0) return dice;
  if (maximizes) dice.addMaximum(maximizes);
  eachTrait(play.rules, traits, (trait, value) => void trait.moreDice?.(dice, landing, value));
  eachTrait(play.rules, traits, (trait, value) => void trait.rerolls?.(dice, landing, value));
  if (outcome === "exceptional" && !weapon.spell) dice.improveOne(t("part.exceptional"));
  return dice;
}

function report(
  play: Play,
  actor: string,
  { type, source, bonuses }: DamageTerm,
  { dice, parts: rolled }: WeaponDice,
  total: number,
): void {
  const parts: Part[] = [...rolled, ...bonuses];
  if (sumOf(parts) < total) parts.push({ label: t("part.floor"), value: total - sumOf(parts) });
  const plain = t("sum.damage", { type: t(`damageType.${type}`) });
  const label = source ? t("condition.from", { text: plain, source }) : plain;
  play.log?.say(play.stage.find(actor) ?? null, label, undefined, { total, sum: { label, total, parts, dice } });
}

/** What a trait does once the damage has been taken. */
export const afterBlow: Procedure<Landing & { rolled: number }> = {
  kind: "afterBlow",
  run(play, landing) {
    eachTrait(play.rules, landing.traits, (trait, value) => void trait.after?.(play, landing, value, landing.rolled));
  },
};

export const rollDamage: Procedure<Landing> = {
  kind: "damageRoll",
  run(play, landing) {
    const { actor, swing, terms, traits, weapon } = landing;
    const firstWithDice = terms.findIndex(({ formula }) => formula.dice.length > 0);
    const isRerolled = firstWithDice >= 0 && hasSecondChance(play, [actor, swing.target], "damage", "damage");
    const damage = terms.map((term, index): Damage => {
      const dice = rollTerm(
        play,
        landing,
        term,
        index,
        isRerolled ? "again" : "damage",
        index === firstWithDice && !isRerolled,
      );
      const value = Math.max(0, dice.total + sumOf(term.bonuses));
      if (play.log) report(play, actor, term, dice, value);
      return { type: term.type, value };
    });

    const rolled = totalOf(damage, ({ value }) => value);
    const hasSequel = ({ key }: Held) => play.rules.traits[key]?.after;
    let waiting: Held[] = [];
    if (
      damage.length > 0 &&
      !eachTrait(play.rules, traits, (trait) => trait.diverts?.(play, landing, damage) || undefined)
    ) {
      const { confirmed, nonlethal, reductions, least, riders, resisted, vulnerable, halvedBy } = landing;
      const critical = landing.outcome === "critical";
      const hit: Hit = {
        actor: swing.target,
        damage,
        source: weapon.name,
        attack: {
          actor,
          roll: play.rules.tuning.damageReadsRoll ? { natural: swing.natural, total: swing.total } : undefined,
          melee: swing.melee,
          spell: swing.spell,
          own: damage[0]?.value ?? 0,
        },
        critical,
        confirmed,
        nonlethal,
        reductions,
        least,
        riders,
        resisted,
        vulnerable,
        halvedBy,
        location: landing.location,
        facts: [
          ...(weapon.magic ? ["magic"] : []),
          ...(weapon.adamantine ? ["adamantine"] : []),
          ...(weapon.silvered ? ["silvered"] : []),
        ],
      };
      waiting = traits.filter((held) => hasSequel(held) && play.rules.tuning.needsDamage(held.key));
      if (waiting.length > 0) hit.sequel = { rolled, ...landing, damage, traits: waiting };
      play.next(takeDamage, hit);
    }
    const atOnce = traits.filter((held) => !waiting.includes(held));
    if (atOnce.some(hasSequel)) play.next(afterBlow, { rolled, ...landing, damage, traits: atOnce });
  },
};
