import { itemKey, keyOf, type Listed } from "../catalog";
import { wield } from "../core/weapon";
import { abilityModifier, type Creature } from "../creature";
import { meanOf, parseFormula } from "../dice/formula";
import { findProperty } from "../items";
import { totalOf } from "../numbers";
import type { Power } from "../powers/data";
import { Refusal, sumOf, t } from "../text";
import { CONDITION_COST, type Concept, HURT_COSTS } from "./concept";
import { feature, type Say, striking } from "./parts";
import { attacksFor, DAMAGE_PER_ATTACK, MOST_ATTACKS } from "./scaling";

type Weapon = Listed<"weapon">;

/** Where a round's damage goes. */
interface Budget {
  total: number;
  attacks: number;
  direct: number;
  conditional: number;
  converted: number;
}

export function splitRound(total: number, { conditions, hurts, setAside }: Concept): Budget {
  const converted = totalOf(hurts, (hurt) => HURT_COSTS[hurt]) + conditions.length * CONDITION_COST;
  const direct = Math.min(total - converted - setAside, MOST_ATTACKS * DAMAGE_PER_ATTACK);
  if (direct < 1) throw new Refusal("opponent.overspent", { total, spent: converted + setAside });
  return { total, attacks: attacksFor(direct), direct, conditional: total - converted - direct, converted };
}

export interface Targets {
  toHit: number;
  dc: number;
  budget: Budget;
}

function addConditional(weapon: Weapon, formula: string, { trigger, save }: Concept, dc: number): void {
  const { system } = weapon;
  if (trigger !== "save") system.boons.push({ key: "damage", value: formula, when: `${itemKey(weapon)} ${trigger}` });
  else {
    const amounts: Power["amounts"] = [
      { formula, types: system.damage.types.slice(0, 1), scaling: "", when: "always" },
    ];
    const effects: Power["effects"] = [{ key: "joinsBlow", value: "" }];
    Object.assign(system.power, { activation: "hit", target: "creatures", count: 1, save, dc, amounts, effects });
  }
}

/** Gives a weapon its share of the damage, in its own dice. It never deals less than it would in other hands. */
export function fitWeapon(wielder: Creature, weapon: Weapon, concept: Concept, { toHit, dc, budget }: Targets): void {
  const { system } = weapon;
  const use = wield(wielder, weapon);
  system.attackBonus += toHit - concept.improved - sumOf(use.toHit);
  const [own] = use.damage[0]?.formula.dice ?? [];
  if (!own) throw new Refusal("opponent.noDice", { name: weapon.name });
  const left = budget.direct / budget.attacks - abilityModifier(wielder, use.ability);
  const count = Math.max(own.count, Math.floor(left / meanOf(own.faces)));
  system.damage.formula = `${count}d${own.faces}`;
  system.damageBonus = Math.max(0, Math.floor(left - count * meanOf(own.faces) + 0.25));
  if (system.group === "thrown") system.quantity = 2 * budget.attacks;
  const versatile = findProperty(system, "versatile");
  const [both] = parseFormula(versatile?.value ?? "").dice;
  if (versatile && both) versatile.value = `${Math.round((both.count * count) / own.count)}d${both.faces}`;
  const extra = Math.max(1, Math.round(budget.conditional / budget.attacks / meanOf(own.faces)));
  if (budget.conditional > 0) addConditional(weapon, `${extra}d${own.faces}`, concept, dc);
}

/** Each is bought for one attack, so it is a button after a hit, once a round. */
function conversions({ conditions, hurts, save }: Concept, weapon: Weapon, dc: number, say: Say) {
  const [type = "bludgeoning"] = weapon.system.damage.types;
  const range = weapon.system.ranged ? weapon.system.range.long : 5;
  const blow = (key: string, name: string, effects: Power["effects"]) =>
    feature(keyOf(`blow ${key}`), name, {
      description: say(t("opponent.made.blow")),
      power: { activation: "hit", target: "creatures", count: 1, range, save, dc, effects },
      limit: { max: "1", per: "turn" },
    });
  return [
    ...conditions.map((value) =>
      blow(value, say(t("opponent.made.inflicts", { status: t(`status.${value}`) })), [
        { key: "inflicts", value },
        ...(value === "prone" ? [] : [{ key: "saveEnds", value: "" } as const]),
      ]),
    ),
    ...hurts.map((key) => blow(key, say(t(`opponent.made.${key}`)), [{ key, value: type }])),
  ];
}

/** Its weapons are the weakened attack, and this turns the loss into as much of a gain. */
function improvedAttack(points: number, say: Say) {
  return feature("improved-attack", say(t("opponent.made.improved.name")), {
    description: say(t("opponent.made.improved.hint", { bonus: 2 * points })),
    limit: { max: "1", per: "recharge5" },
    power: {
      activation: "free",
      grants: [{ key: "bonus", value: String(2 * points), when: "attack weapon" }],
      effects: [{ key: "until", value: "turnStart" }],
    },
  });
}

export function attackFeatures(concept: Concept, weapons: Weapon[], { dc, budget }: Targets, say: Say) {
  const count = budget.attacks;
  const multiattack = feature("multiattack", say(t("opponent.made.multiattack.name")), {
    description: say(t("opponent.made.multiattack.hint", { count })),
    power: striking("action", count, weapons),
  });
  return [
    ...(count > 1 ? [multiattack] : []),
    ...(concept.improved > 0 ? [improvedAttack(concept.improved, say)] : []),
    ...weapons.slice(0, 1).flatMap((weapon) => conversions(concept, weapon, dc, say)),
  ];
}
