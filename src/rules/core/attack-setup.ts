import type { RollTag } from "../content/roll-effects";
import { type Creature, has } from "../creature";
import { gatherModifiers, settleEdges, situationEdges } from "../dice/d20";
import { parseFormula } from "../dice/formula";
import type { Stage } from "../engine/play";
import { deriveFigures } from "../figures";
import type { Modifiers, Ruleset } from "../ruleset";
import { type Phrase, Refusal, t } from "../text";
import { type Aim, type Aiming, type Held, holds, type Setup, type Trait } from "../traits";
import { armorClass } from "./armor-class";
import type { AttackOrder } from "./attack";
import { conditionThat, requireAbleToAct } from "./conditions";
import { dominanceBetween } from "./dominance";
import { why } from "./moves";
import { optionRefusal, superiorityRefusal } from "./options";
import { NEAR } from "./roll-effects";
import { weaponOf, wield } from "./weapon";

/** Where nobody gives a distance, a shot is taken to be from this far, or from its normal range if that is shorter. */
const USUAL_SHOT = 40;

/** Calls one hook of every trait that has it. Returns the first result that is not undefined. */
export function eachTrait<Result>(
  rules: Ruleset,
  traits: readonly Held[],
  call: (trait: Trait, value: string) => Result | undefined,
): Result | undefined {
  for (const { key, value } of traits) {
    const trait = rules.traits[key];
    const result = trait && call(trait, value);
    if (result !== undefined) return result;
  }
  return undefined;
}

function maneuverRefusal({ rules, attacker, item, order }: Setup): Phrase | undefined {
  const maneuver =
    order.maneuver && Object.hasOwn(rules.traits, order.maneuver) ? rules.traits[order.maneuver]?.maneuver : undefined;
  if (order.maneuver && !maneuver) return why("noManeuver", { id: order.maneuver });
  if (maneuver && !item.system.proficient) return why("notProficient");
  const refusal = maneuver?.option ? optionRefusal(attacker, maneuver.option, rules) : undefined;
  // A card that offers an attack with a superiority die has judged that the die adds to it, but not that one is left.
  const use = order.costs ? { superiority: true } : maneuver;
  return refusal ?? (order.superiority ? superiorityRefusal(attacker, use) : undefined);
}

function usualDistance(setup: Setup): number {
  const { weapon } = setup;
  if (!weapon.melee) return Math.min(USUAL_SHOT, weapon.range.normal || USUAL_SHOT);
  return holds(setup, "long") || setup.order.maneuver === "lunge" ? weapon.reach : NEAR;
}

function aimAt(setup: Setup, target: Creature, index: number): Aiming {
  const { rules, attacker, order, weapon, item } = setup;
  const ground = order.ground[index];
  const distance = ground?.distance ?? order.distance ?? usualDistance(setup);
  const flanked = weapon.melee && (ground?.flanking ?? order.flanking);
  const allyBeside = flanked || (ground?.allyBeside ?? order.allyBeside);
  const tags: RollTag[] = [weapon.melee ? "melee" : "ranged"];
  if (weapon.spell) tags.push("spell");
  if (item.system.category === "natural" || holds(setup, "light")) tags.push("nimbleWeapon");

  const context = {
    kind: "attack",
    creature: attacker,
    ability: weapon.ability,
    other: target,
    distance,
    tags,
    flanked,
    attack: setup,
    facts: allyBeside ? ["allyBeside"] : undefined,
    flip: order.situation.flip,
  } as const;
  const modifiers: Modifiers = gatherModifiers(context, rules);
  target.figures ??= deriveFigures(target, rules);
  const aim: Aim = {
    target: target.id,
    distance,
    ac: armorClass({ creature: target, defense: target.figures.defense, attacker, flanked }, rules),
    parts: modifiers.parts,
    edges: [],
    helpless: distance <= NEAR && conditionThat(target, "helpless") !== undefined,
    dominance: { holder: "nobody", why: "" },
    behind: ground?.behind ?? "",
    dice: modifiers.dice,
    mustReroll: modifiers.mustReroll,
    allyBeside,
    guards: ground?.guards,
  };
  const aiming = { setup, target, index, aim, modifiers };
  eachTrait(rules, setup.traits, (trait, value) => void trait.aim?.(aiming, value));
  aim.edges = settleEdges(modifiers, order.situation);
  aim.dominance = dominanceBetween(attacker, target, rules, order.dominance, [
    ...aim.edges,
    ...situationEdges(order.situation),
  ]);
  return aiming;
}

/** The weapon as this attack would use it, before any target is known. It may yet be refused. */
export function readyWeapon(rules: Ruleset, attacker: Creature, order: AttackOrder): Setup {
  const item = order.cast?.item ?? weaponOf(attacker, order.item, rules);
  const weapon = wield(attacker, item, order);
  if (order.cast) Object.assign(weapon, structuredClone(order.cast.use));
  const costs = order.costs ?? [order.opportunity ? "reaction" : "attack"];
  const setup: Setup = {
    rules,
    attacker,
    item,
    order,
    weapon,
    traits: [],
    costs,
  };
  for (const hook of rules.on.attackTraits) hook(setup, setup.traits);
  if (order.maneuver) setup.traits.push({ key: order.maneuver, value: "" });
  if (order.traits) setup.traits.push(...order.traits);
  eachTrait(rules, setup.traits, (trait, value) => void trait.prepare?.(setup, value));
  return setup;
}

/** Works an attack out in full, or refuses it with the reason. Pure: nothing is rolled or paid. */
export function setUpAttack(stage: Stage, order: AttackOrder): { setup: Setup; aimings: Aiming[] } {
  const { rules } = stage;
  const [attacker, ...targets] = [order.actor, ...order.targets].map((id) => stage.find(id));
  if (!attacker || targets.includes(undefined)) throw new Refusal("missingCreature");
  const setup = readyWeapon(rules, attacker, order);
  if (targets.length === 0) throw new Refusal("noTarget");
  requireAbleToAct(attacker, { attacks: true });
  parseFormula(order.situation.bonus, attacker);
  parseFormula(order.extraDamage, attacker);

  const refuse = (refusal: Phrase | undefined) => {
    if (!refusal) return;
    const what =
      order.maneuver && rules.traits[order.maneuver] ? t(`maneuver.${order.maneuver}.name`) : setup.item.name;
    throw new Refusal("illegal", { name: attacker.name, what, why: refusal });
  };
  const { components } = setup.item.system;
  const isSpoken = setup.weapon.spell && components.length === 1 && components[0] === "verbal";
  refuse(has(attacker, "pinned") && !isSpoken ? why("unable", { status: t("status.pinned") }) : maneuverRefusal(setup));
  refuse(eachTrait(rules, setup.traits, (trait, value) => trait.forbids?.(setup, value)));
  const aimings = (targets as Creature[]).map((target, index) => aimAt(setup, target, index));
  for (const aiming of aimings)
    refuse(eachTrait(rules, setup.traits, (trait, value) => trait.forbidsTarget?.(aiming, value)));
  return { setup, aimings };
}
