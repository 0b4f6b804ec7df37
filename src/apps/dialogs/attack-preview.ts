import type { AttackOrder } from "../../rules/core/attack";
import { setUpAttack } from "../../rules/core/attack-setup";
import { chanceToHit } from "../../rules/core/chance";
import { COVER_BONUS } from "../../rules/core/cover";
import { costWarning } from "../../rules/core/economy";
import type { WeaponUse } from "../../rules/core/weapon";
import { foreseenBonus, situationEdges, stackEdges } from "../../rules/dice/d20";
import { parseFormula } from "../../rules/dice/formula";
import type { Stage } from "../../rules/engine/play";
import { sumOf } from "../../rules/text";
import type { Aiming } from "../../rules/traits";
import { say, word } from "../../words";
import { knowsFiguresOf } from "../bystanders";
import { describeTerms } from "../powers/describe";
import { describeRoll } from "./situation";

export function describeDamage({ damage, nonlethal }: WeaponUse): string {
  return describeTerms(nonlethal?.damage ?? damage) || word("sheet.noDamage");
}

export function describeAim({ setup: { attacker, weapon, order, rules }, target, aim, index }: Aiming): string[] {
  const knowsAc = knowsFiguresOf(target);
  // What a property adds against this armor would give the armor away.
  const parts = [...weapon.toHit, ...(knowsAc ? aim.parts : [])];
  const modifiers = { parts, dice: aim.dice, edges: aim.edges, switches: [] };
  const [roll, ...sources] = describeRoll(attacker, modifiers, order.situation);
  const stacked = stackEdges([...aim.edges, ...situationEdges(order.situation)], rules);
  const ac = sumOf(aim.ac) + COVER_BONUS[order.ground[index]?.cover ?? order.cover];
  const own = foreseenBonus(attacker, modifiers, rules);
  const typed = parseFormula(order.situation.bonus, attacker);
  const percent = Math.round(
    100 * chanceToHit(own.flat, { ...typed, dice: [...own.dice, ...typed.dice] }, stacked, ac),
  );
  const { holder, why } = aim.dominance;
  const name = holder === "attacker" ? attacker.name : target.name;
  return [
    `${target.name}: ${knowsAc ? word("sheet.chance", { roll: roll ?? "", percent }) : roll}`,
    ...sources,
    ...(holder === "nobody" ? [] : [word("dominance.held", { name, why })]),
  ];
}

export function previewAttack(stage: Stage, order: AttackOrder): string[] {
  const { setup, aimings } = setUpAttack(stage, order);
  return [
    ...(order.maneuver
      ? [word(stage.rules.traits[order.maneuver]?.maneuver?.hint ?? `maneuver.${order.maneuver}.hint`)]
      : []),
    ...aimings.flatMap(describeAim),
    word("sheet.damageLine", { damage: describeDamage(setup.weapon) }),
    ...setup.costs.flatMap((cost) => costWarning(setup.attacker, cost) ?? []).map(say),
  ];
}
