import { type AttackOrder, attackOrder } from "../core/attack";
import { readyWeapon } from "../core/attack-setup";
import { resistances } from "../core/damage";
import { isInBothHands, meleeWeapons } from "../core/hands";
import { UNARMED } from "../core/weapon";
import type { Creature } from "../creature";
import { averageOfFormula } from "../dice/formula";
import type { Stage } from "../engine/play";
import { findProperty, isGear, isUsable, itemById, itemsOfType, type UsableItem } from "../items";
import { totalOf } from "../numbers";
import { doesSomething } from "../powers/deliver";
import { usesOf } from "../powers/limit";
import { type PowerOrder, type PowerPlan, powerOrder, sketchPower, slotsFor, takesSlot } from "../powers/plan";
import { effectOf, isDamage, type Term, variantsOf } from "../powers/working";
import type { Ruleset } from "../ruleset";
import { sumOf, unlessRefused } from "../text";
import type { DamageType } from "../vocabulary";
import { areaTargetCount } from "../zones/position";

/** One thing that a creature could do with its action, a bonus action or a legendary action. */
export interface Gambit {
  item: string;
  /** A rough measure of the damage or healing, by which the better is tried first. */
  worth: number;
  /** For a power. Without it, it is the Attack action with a weapon. */
  order?: PowerOrder;
  targets: number;
  concentration?: boolean;
}

/** What the forecast lets a creature do, the best first in each list. */
export interface Repertoire {
  actions: Gambit[];
  bonus: Gambit[];
  legendary: Gambit[];
  /** Weapons alone, for the attacks of one action. */
  weapons: AttackOrder[];
  offHand?: AttackOrder;
  /** Healing for a fallen friend, the cheapest first, and for itself. */
  rescues: Gambit[];
  recoveries: Gambit[];
  /** What it starts before it strikes, such as Rage, and what gives it a second action. */
  openers: Gambit[];
  surges: Gambit[];
  /** The names of what it has and never uses. */
  unused: string[];
}

const USUAL_HIT = 0.6;
/** A weapon in hand is kept unless another is clearly better. */
const STOWED = 0.5;
const RUNNING = 3;
/** For a blow that may also paralyze, poison or seize. */
const HINDERING = 1.25;
/** What no foe feels is still tried, when nothing else is left. */
const FUTILE = 0.01;

/** The share of a type of damage that gets past the foes' immunities and resistances. */
function shareFelt(foes: readonly Creature[], type: DamageType, facts: string[]): number {
  const felt = (foe: Creature) =>
    2 + sumOf(resistances(foe, type, 2, { actor: foe.id, damage: [], source: "", facts }));
  return Math.max(FUTILE, totalOf(foes, felt) / (2 * foes.length));
}

const averageDamage = (terms: readonly Term[], foes: readonly Creature[], facts: string[]) =>
  terms.reduce(
    (sum, term) =>
      sum +
      (averageOfFormula(term.formula) + sumOf(term.bonuses)) * (isDamage(term) ? shareFelt(foes, term.type, facts) : 1),
    0,
  );
const bestFirst = <T extends { worth: number }>(list: T[]) => list.sort((a, b) => b.worth - a.worth);

function weaponUse(creature: Creature, item: string, rules: Ruleset, foes: readonly Creature[]) {
  const held = itemById(creature, item);
  const twoHanded = held?.type === "weapon" && isInBothHands(creature, held, rules);
  const order = attackOrder(creature, item, [], { twoHanded });
  const setup = unlessRefused(() => readyWeapon(rules, creature, order));
  if (!setup) return { order, worth: 0, each: 0 };
  const {
    weapon,
    item: { system },
  } = setup;
  const chance = USUAL_HIT + (sumOf(weapon.toHit) - 5) / 20;
  const { damage } = weapon;
  const rider = weapon.rider?.delivery.effects.onTwenty === undefined ? weapon.rider : undefined;
  const facts = (["magic", "silvered", "adamantine"] as const).filter((fact) => weapon[fact]);
  const hinders = rider?.terms.length === 0 && doesSomething(rider.delivery);
  const each =
    Math.max(0.1, chance) *
    averageDamage([...damage, ...(rider?.terms ?? [])], foes, facts) *
    (hinders ? HINDERING : 1);
  const attacks = findProperty(system, "loading") ? 0.5 : creature.system.attributes.attacks;
  return { order, each, worth: each * attacks * (system.equipped ? 1 : STOWED) };
}

/** Each way to pay for a power: a slot of each level, and a repeat. */
function ordersFor(creature: Creature, item: UsableItem): PowerOrder[] {
  const { power } = item.system;
  if (item.type === "spell" && item.system.level > 0 && item.system.preparation === "unprepared") return [];
  const slots: Partial<PowerOrder>[] = takesSlot(item)
    ? slotsFor(creature, item).map(({ key }) => ({ slot: key }))
    : [{}];
  const variants = effectOf(power, "strikes") === undefined ? [] : variantsOf(power);
  const ways = variants.length > 0 ? variants.map((variant) => ({ variant })) : slots;
  return [...ways, ...(effectOf(power, "repeats") === undefined ? [] : [{ again: true }])].map((way) =>
    powerOrder(creature, item._id, way),
  );
}

function listFor(plan: PowerPlan, order: PowerOrder, into: Repertoire): Gambit[] | undefined {
  const { item, terms, delivery, strikes } = plan;
  const { activation, target, grants } = item.system.power;
  const cost = order.again ? delivery.effects.repeats : activation;
  if (
    !["action", "bonus", "free", "attack", "legendary"].includes(cost ?? "") ||
    "pool" in delivery.effects ||
    "onlyWhile" in delivery.effects ||
    "waits" in delivery.effects
  )
    return undefined;
  if ("extraAction" in delivery.effects && target === "self") return into.surges;
  if (strikes.length > 0 || terms.some(isDamage)) {
    // What strikes when somebody walks into it depends on where they walk.
    if (
      (target === "self" && strikes.length === 0) ||
      cost === "free" ||
      (item.type === "equipment" && item.system.consumable)
    )
      return undefined;
    return cost === "legendary" ? into.legendary : cost === "bonus" ? into.bonus : into.actions;
  }
  if (terms.some(({ type }) => type === "healing") && cost !== "free")
    return target === "self" ? into.recoveries : into.rescues;
  const isFury =
    item.type === "feature" && target === "self" && cost === "bonus" && grants.some(({ key }) => key === "damage");
  return isFury ? into.openers : undefined;
}

function addPower(
  stage: Stage,
  creature: Creature,
  order: PowerOrder,
  foes: readonly Creature[],
  into: Repertoire,
): boolean {
  const plan = unlessRefused(() => sketchPower(stage, order));
  const list = plan && listFor(plan, order, into);
  if (!plan || !list) return false;
  const { power } = plan.item.system;
  const caught = Math.min(
    foes.length,
    power.target === "area" ? areaTargetCount(power.area) : plan.shots > 0 ? 1 : plan.most || 1,
  );
  const lands = power.attack !== "none" ? USUAL_HIT : power.save === "none" ? 1 : power.onSave === "none" ? 0.5 : 0.75;
  const strikes = totalOf(plan.strikes, (weapon) => weaponUse(creature, weapon, stage.rules, foes).each);
  const own = averageDamage(plan.terms, foes, plan.delivery.facts) * lands * Math.max(plan.shots, caught);
  const spent =
    "variableCost" in plan.delivery.effects ? { spent: Math.min(5, usesOf(creature, plan.item)?.max ?? 1) } : {};
  list.push({
    item: order.item,
    order: { ...order, ...spent },
    targets: caught,
    concentration: power.concentration && !order.again,
    // A repeat costs nothing, and a stat block's multiattack beats as many blows with its best weapon.
    worth:
      strikes > 0
        ? strikes
        : list === into.rescues
          ? -plan.delivery.level + Number(power.activation === "bonus") / 2
          : order.again
            ? own * RUNNING
            : own,
  });
  return true;
}

export function repertoireOf(stage: Stage, creature: Creature, foes: readonly Creature[]): Repertoire {
  const into: Repertoire = {
    actions: [],
    bonus: [],
    legendary: [],
    weapons: [],
    rescues: [],
    recoveries: [],
    openers: [],
    surges: [],
    unused: [],
  };
  const weapons = bestFirst(
    [...itemsOfType(creature, "weapon").map(({ _id }) => _id), UNARMED].map((id) =>
      weaponUse(creature, id, stage.rules, foes),
    ),
  ).filter(({ worth }) => worth > 0);
  into.weapons = weapons.map(({ order }) => order);
  for (const item of creature.items.filter(isUsable)) {
    const { activation } = item.system.power;
    if (
      activation === "none" ||
      (activation === "hit" && item.type === "weapon") ||
      effectOf(item.system.power, "parries") !== undefined
    )
      continue;
    const orders = ordersFor(creature, item);
    const used = orders.filter((order) => addPower(stage, creature, order, foes, into));
    if (used.length === 0 && orders.length > 0 && activation !== "time" && !isGear(item)) into.unused.push(item.name);
  }
  // A multiattack says which blows a monster has, where the Attack action would give it the best one each time.
  const hasMultiattack = into.actions.some(({ item }) =>
    creature.items.some((own) => own._id === item && isUsable(own) && effectOf(own.system.power, "strikes")),
  );
  const [best] = weapons;
  if (best) into.actions.push({ item: best.order.item, worth: hasMultiattack ? best.each : best.worth, targets: 1 });
  const light = meleeWeapons(creature).filter(({ system }) => findProperty(system, "light"));
  const second = light.find(({ _id, system }) => _id !== best?.order.item || system.quantity > 1);
  if (second && light.some(({ _id }) => _id === best?.order.item))
    into.offHand = attackOrder(creature, second._id, [], { maneuver: "offHand" });
  for (const list of [into.actions, into.bonus, into.legendary, into.rescues]) bestFirst(list);
  return into;
}
