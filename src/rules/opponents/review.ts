import { creatureFrom } from "../actor-source";
import { presentAc } from "../core/armor-class";
import { wield } from "../core/weapon";
import { averageOfFormula } from "../dice/formula";
import { deriveFigures } from "../figures";
import { findProperty, itemsOfType } from "../items";
import { totalOf } from "../numbers";
import type { Ruleset } from "../ruleset";
import { type Phrase, sumOf, t } from "../text";
import { spellDamage } from "./abilities";
import type { Opponent } from "./build";
import { TOUCHES } from "./concept";
import { scalingAt } from "./scaling";

/** A built opponent's figures beside the table's, and what its maker should know of them. */
export function reviewOpponent({ source, concept, budget }: Opponent, rules: Ruleset) {
  const creature = creatureFrom(source);
  const row = scalingAt(concept.cr);
  const { defense } = deriveFigures(creature, rules);
  const ac = presentAc(creature, defense, rules);
  const hp = creature.system.attributes.hp.max;
  const weapons = itemsOfType(creature, "weapon");
  const terms = weapons.slice(0, 1).flatMap((weapon) => wield(creature, weapon).damage);
  const each = totalOf(terms, ({ formula, bonuses }) => averageOfFormula(formula) + sumOf(bonuses));
  const damage = Math.floor(each * budget.attacks) + budget.conditional + budget.converted;
  const strays = (value: number, usual: number, percent: number) => Math.abs(value - usual) > (usual * percent) / 100;
  const [spell] = itemsOfType(creature, "spell").sort((a, b) => spellDamage(b) - spellDamage(a));
  const slow = weapons.find(({ system }) => findProperty(system, "slow") ?? findProperty(system, "loading"));
  const hasShield = itemsOfType(creature, "armor").some(({ system }) => system.slot === "shield");
  const large = hasShield && weapons.find(({ system }) => findProperty(system, "twoHanded"));
  const warn = (key: string, values: Phrase["with"]) => t(`opponent.warning.${key}`, values);
  const warnings = [
    Math.abs(ac.total - row.ac) > TOUCHES.ac && warn("ac", { usual: row.ac }),
    // A power tier's Hit Dice are paid for in its CR.
    concept.tier === 0 && strays(hp, row.hp, TOUCHES.hp) && warn("hp", { usual: row.hp }),
    strays(damage, row.damage, TOUCHES.damage) && warn("damage", { usual: row.damage }),
    spell &&
      spellDamage(spell) > budget.total &&
      warn("spell", { name: spell.name, damage: Math.floor(spellDamage(spell)) }),
    slow && budget.attacks > 1 && warn("slow", { name: slow.name, count: budget.attacks }),
    large && warn("hands", { name: large.name }),
  ].filter((warning): warning is Phrase => Boolean(warning));
  return { creature, row, defense, ac, hp, damage, warnings };
}
