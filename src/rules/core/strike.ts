import { type Creature, isDead } from "../creature";
import { isExceptional } from "../dice/d20";
import { formatFormula, type Rolled, rollFormula } from "../dice/formula";
import type { Play, Procedure } from "../engine/play";
import type { Ruleset, Swing } from "../ruleset";
import { explained, sumOf, t } from "../text";
import { canReact, spendReaction } from "./conditions";
import { type Damage, takeDamage } from "./damage";
import type { DamageTerm, WeaponUse } from "./weapon";

export type Outcome = "miss" | "hit" | "exceptional" | "critical";

export function hits(natural: number, total: number, ac: number): boolean {
  return natural === 20 || (natural !== 1 && total >= ac);
}

export function outcomeOf({ natural, total, ac }: Swing, helpless: boolean, rules: Ruleset): Outcome {
  if (!hits(natural, total, ac)) return "miss";
  if (natural === 20 || helpless) return "critical";
  return isExceptional(total, ac, rules) ? "exceptional" : "hit";
}

/** Pauses for the defender's owner where a reaction is legal. Returns what the one chosen adds to AC. */
function offerReactions(play: Play, defender: Creature, swing: Swing): number {
  const options = play.rules.reactions.flatMap((reaction) => {
    const hint = reaction.offer(play, defender, swing);
    return hint === undefined ? [] : [{ id: reaction.id, label: t(`rule.${reaction.id}.name`), hint }];
  });
  if (options.length === 0 || !play.recall("canReact", canReact(defender))) return 0;
  const chosen = play.choose({
    key: "reaction",
    actor: defender.id,
    label: t("choice.reaction"),
    options: [...options, { id: "decline", label: t("choice.decline") }],
    fallback: "decline",
  });
  const reaction = play.rules.reactions.find(({ id }) => id === chosen);
  if (!reaction) return 0;
  play.next(spendReaction, { actor: defender.id });
  return reaction.take(play, defender);
}

interface Strike {
  /** The defender. */
  actor: string;
  swing: Swing;
  helpless: boolean;
  weapon: WeaponUse;
  extra: DamageTerm[];
}

/** A hit on one target, from the defender's chance to react up to the damage roll. */
export const strike: Procedure<Strike> = {
  kind: "strike",
  run(play, { actor, swing: rolled, helpless, weapon, extra }) {
    const defender = play.creature(actor);
    const raised = offerReactions(play, defender, rolled);
    const swing = raised === 0 ? rolled : { ...rolled, ac: rolled.ac + raised };
    const outcome = outcomeOf(swing, helpless, play.rules);
    if (raised !== 0) play.log?.say(defender, t(`attack.after.${outcome}`), outcome === "miss" ? "good" : "bad");
    if (outcome === "miss") return;

    const critical = outcome === "critical";
    const spared = weapon.nonlethal && (!critical || weapon.nonlethal.evenOnCritical) ? weapon.nonlethal : undefined;
    const terms = [...(spared ?? weapon).damage, ...extra];
    if (terms.length === 0) return;
    const confirmed =
      critical &&
      play.recall("alive", !isDead(defender)) &&
      play.rules.on.confirmCritical.some((confirm) => confirm(play, swing));
    const rerolls = outcome === "exceptional" && !weapon.spell;
    const blow = { source: weapon.name, critical, confirmed, nonlethal: Boolean(spared) };
    play.next(rollDamage, { actor: swing.actor, target: actor, terms, rerolls, ...blow });
  },
};

interface DamageRoll {
  /** The attacker. */
  actor: string;
  target: string;
  terms: DamageTerm[];
  /** An exceptional hit rolls one weapon die again. */
  rerolls: boolean;
  source: string;
  critical: boolean;
  confirmed: boolean;
  nonlethal: boolean;
}

/** The attacker may choose the die and the result, so it is the die with most to gain, and the higher result. */
function rerollOneDie(play: Play, actor: string, { dice: terms }: DamageTerm["formula"], { dice }: Rolled): number {
  const signs = terms.flatMap(({ count, sign }) => Array<number>(count).fill(sign));
  const [die] = dice.filter((_, index) => signs[index] === 1).sort((a, b) => b.faces - b.result - (a.faces - a.result));
  if (!die || die.result === die.faces) return 0;
  const { faces } = die;
  const result = play.rollTotal({ key: "damageAgain", actor, label: t("part.exceptional"), count: 1, faces }, true);
  die.dropped = result > die.result;
  dice.push({ faces, result, dropped: !die.dropped });
  return Math.max(0, result - die.result);
}

export const rollDamage: Procedure<DamageRoll> = {
  kind: "damageRoll",
  run(play, { actor, target, terms, rerolls, source, critical, confirmed, nonlethal }) {
    const firstWithDice = terms.findIndex(({ formula }) => formula.dice.length > 0);
    const damage = terms.map(({ type, formula, bonuses }, index): Damage => {
      const ask = { key: `damage${index}-`, actor, label: t("roll.damage"), press: index === firstWithDice };
      const rolled = rollFormula(play, formula, ask, critical ? 2 : 1);
      const gain = rerolls && index === 0 ? rerollOneDie(play, actor, formula, rolled) : 0;
      const value = Math.max(0, rolled.total + gain + sumOf(bonuses));
      if (play.log) {
        const written = formatFormula(formula);
        const { total, parts } = explained([
          {
            label: critical && formula.dice.length > 0 ? t("part.doubled", { formula: written }) : written,
            value: rolled.total,
          },
          { label: t("part.exceptional"), value: gain },
          ...bonuses,
        ]);
        if (total < 0) parts.push({ label: t("part.floor"), value: -total });
        const label = t("sum.damage", { type: t(`damageType.${type}`) });
        play.log.say(play.stage.find(actor) ?? null, label, undefined, {
          total: value,
          sum: { label, total: value, parts, dice: rolled.dice },
        });
      }
      return { type, value };
    });
    play.next(takeDamage, { actor: target, damage, source, critical, confirmed, nonlethal });
  },
};
