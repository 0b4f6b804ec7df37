import { attacksLeft } from "../core/economy";
import { type DamageTerm, splitDamage, wield } from "../core/weapon";
import { abilityModifier, type Creature, has } from "../creature";
import { stackEdges } from "../dice/d20";
import { averageOfFormula } from "../dice/formula";
import type { Play } from "../engine/play";
import { findProperty, type WeaponData } from "../items";
import { addUp } from "../numbers";
import { slotName, slotsOf, spendSlot } from "../powers/slots";
import type { Ruleset } from "../ruleset";
import { t } from "../text";
import type { Held, Landing, Setup, Swing, Trait } from "../traits";
import { activeBoons, bearerFacts, holdsIn, isPaced, says, standingParts, wornFacts } from "./circumstances";
import { attackFacts, otherFacts } from "./facts";
import { boonsOf, formulaOf, type HeldBoon, hasBoons, partOf } from "./held";
import { offerShift } from "./shifting";
import type { BoonKey } from "./vocabulary";

const ATTACK_BOONS = [
  "bonus",
  "damage",
  "criticalRange",
  "criticalDice",
  "rerollDamage",
  "divineSmite",
  "magicStrikes",
] as const;

function isMonkWeapon(weapon: WeaponData): boolean {
  const isWieldy = !findProperty(weapon, "twoHanded") && !findProperty(weapon, "heavy");
  return (
    weapon.group === "unarmed" ||
    (weapon.base || weapon.key) === "shortsword" ||
    (weapon.category === "simple" && !weapon.ranged && isWieldy)
  );
}

function useMartialArts(setup: Setup): void {
  const { attacker, item, order } = setup;
  const [boon] = boonsOf(attacker, "martialArts");
  if (!boon || !isMonkWeapon(item.system) || wornFacts(attacker).length > 0) return;
  const ability = abilityModifier(attacker, "dex") > abilityModifier(attacker, "str") ? "dex" : item.system.ability;
  setup.weapon = wield(attacker, { ...item, system: { ...item.system, ability } }, order);
  const [own] = setup.weapon.damage;
  const formula = formulaOf(attacker, boon);
  if (own && averageOfFormula(formula) > averageOfFormula(own.formula))
    Object.assign(own, { formula, source: boon.name });
}

/** Once the turn's own attacks are gone, one plain attack costs nothing more. */
function useHaste(setup: Setup, into: Held[]): void {
  const { attacker, order } = setup;
  const [boon] = boonsOf(attacker, "hastened");
  if (!boon || !attacker.place?.current || order.costs || order.opportunity || order.maneuver) return;
  if (attacksLeft(attacker) > 0 || has(attacker, "hasteUsed")) return;
  setup.costs = [];
  into.push({ key: "hastened", value: boon.name });
}

export const hastened: Trait = {
  pay(play, { attacker }, name) {
    play.addCondition(attacker, "hasteUsed", "turn", { ends: "turnStart" });
    play.log?.say(attacker, t("boon.extraAttackOf", { name }), "aside");
  },
};

/** The trait carries what is known of the attack before any target is, for the steps that come after the roll. */
export function boonTraits(setup: Setup, into: Held[]): void {
  if (!hasBoons(setup.attacker)) return;
  useMartialArts(setup);
  useHaste(setup, into);
  offerShift(setup, into);
  if (ATTACK_BOONS.some((key) => boonsOf(setup.attacker, key).length > 0))
    into.push({ key: "boons", value: attackFacts(setup).join(" ") });
}

/** A plain number of the same type joins the first term. Anything else is rolled beside it. */
export function withBoonDamage(terms: readonly DamageTerm[], creature: Creature, boon: HeldBoon): DamageTerm[] {
  const [first, ...rest] = terms;
  if (!first) return [];
  const { formula: value, type = first.type } = splitDamage(boon.value);
  const formula = formulaOf(creature, { ...boon, value });
  return formula.dice.length === 0 && type === first.type
    ? [{ ...first, bonuses: [...first.bonuses, { label: boon.name, value: formula.flat }] }, ...rest]
    : [...terms, { type, formula, bonuses: [], source: boon.name, ...(says(boon, "twenty") && { undoubled: true }) }];
}

const isStanding = (creature: Creature, boon: HeldBoon, facts: string[]) =>
  !isPaced(boon) && holdsIn(boon, [...facts, ...bearerFacts(creature)]);

function swingFacts(facts: string[], { edges, allyBeside, natural }: Swing, rules: Ruleset): string[] {
  const { sign } = stackEdges(edges, rules);
  const sneak = facts.includes("subtle") && (sign > 0 || (sign === 0 && allyBeside));
  return Object.entries({ sneak, allyBeside, advantage: sign > 0, twenty: natural === 20 }).flatMap(([word, holds]) =>
    holds ? word : [],
  );
}

/** Pays what a boon's pace asks, and returns whether it acts on this hit. */
function takesEffect(play: Play, attacker: Creature, boon: HeldBoon): boolean {
  const turn = play.recall("turn", play.stage.turn);
  const isLimited = says(boon, "once") && turn !== "";
  const isUsed = attacker.system.conditions.some(
    ({ key, source, item }) => key === "usedOnce" && source === boon.name && item === turn,
  );
  if (isLimited && isUsed) return false;
  if (says(boon, "sometimes")) {
    const options = [
      { id: "add", label: boon.name },
      { id: "decline", label: t("choice.pass") },
    ];
    const ask = {
      key: `boon ${boon.name}`,
      actor: attacker.id,
      label: t("boon.applies"),
      options,
      fallback: "decline",
    };
    if (play.choose(ask) !== "add") return false;
  }
  if (isLimited && turn === play.stage.turn)
    play.addCondition(attacker, "usedOnce", "turn", { ends: "turnStart", source: boon.name, item: turn });
  if (boon.entry && says(boon, "next")) play.expire(attacker, boon.entry);
  return true;
}

const MOST_SMITE_DICE = 5;

function offerSmite(play: Play, attacker: Creature, landing: Landing): void {
  const [boon] = boonsOf(attacker, "divineSmite");
  if (!boon || !landing.weapon.melee || landing.weapon.spell) return;
  const isUnholy = ["undead", "fiend"].includes(play.creature(landing.swing.target).system.details.type.value);
  const pools = slotsOf(attacker).filter(({ left }) => left > 0);
  const offered = play.recall("smites", pools);
  if (offered.length === 0) return;
  const diceFor = (level: number) => Math.min(MOST_SMITE_DICE, level + 1);
  const options = offered.map((pool) => ({
    id: pool.key,
    label: slotName(pool),
    hint: t("boon.smiteDice", { count: diceFor(pool.level) }),
  }));
  const decline = { id: "decline", label: t("choice.pass") };
  const chosen = play.choose({
    key: "smite",
    actor: attacker.id,
    label: boon.name,
    options: [...options, decline],
    fallback: "decline",
  });
  const pool = pools.find(({ key }) => key === chosen);
  if (!pool) return;
  spendSlot(play, attacker, pool);
  const dice = [{ count: diceFor(pool.level) + Number(isUnholy), faces: 8, sign: 1 as const }];
  landing.terms.push({ type: "radiant", formula: { dice, flat: 0 }, bonuses: [], source: boon.name });
}

function figureFrom(attacker: Creature, key: BoonKey, facts: string[], combine: (...figures: number[]) => number) {
  const held = activeBoons(attacker, key, facts);
  if (held.length === 0) return undefined;
  return {
    name: held.map(({ name }) => name).join(", "),
    value: combine(...held.map((boon) => partOf(attacker, boon).value)),
  };
}

export const boonsInAttack: Trait = {
  prepare({ attacker, weapon }, known) {
    const facts = known.split(" ");
    weapon.toHit = [...weapon.toHit, ...standingParts(attacker, facts)];
    for (const boon of boonsOf(attacker, "damage"))
      if (isStanding(attacker, boon, facts)) weapon.damage = withBoonDamage(weapon.damage, attacker, boon);
    weapon.magic ||= activeBoons(attacker, "magicStrikes", facts).length > 0;
    weapon.criticalFrom = figureFrom(attacker, "criticalRange", facts, Math.min);
    weapon.criticalDice = figureFrom(attacker, "criticalDice", facts, (...counts) => addUp(counts));
    weapon.rerollsUpTo = figureFrom(attacker, "rerollDamage", facts, Math.max);
  },
  landed(play, landing, known) {
    const attacker = play.stage.find(landing.actor);
    if (!attacker || landing.terms.length === 0) return;
    const facts = known.split(" ");
    const now = [...facts, ...bearerFacts(attacker), ...swingFacts(facts, landing.swing, play.rules)];
    const target = play.creature(landing.swing.target);
    for (const [index, boon] of boonsOf(attacker, "damage").entries()) {
      // Recalled, as this very hit may since have wounded the target.
      const all = [...now, ...play.recall(`target${index}`, otherFacts(target, boon))];
      if (!isStanding(attacker, boon, facts) && holdsIn(boon, all) && takesEffect(play, attacker, boon))
        landing.terms = withBoonDamage(landing.terms, attacker, boon);
    }
    offerSmite(play, attacker, landing);
  },
  moreDice(dice, { outcome, weapon: { criticalDice } }) {
    if (criticalDice && outcome === "critical")
      dice.addDice(t("part.moreDice", { name: criticalDice.name }), criticalDice.value);
  },
  rerolls(dice, { weapon: { rerollsUpTo } }) {
    if (rerollsUpTo)
      dice.reroll(t("part.rerolledBy", { name: rerollsUpTo.name }), ({ result }) => result <= rerollsUpTo.value);
  },
};
