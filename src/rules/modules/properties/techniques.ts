import { attackOrder } from "../../core/attack";
import { hasSpent } from "../../core/economy";
import { offerFollowUp } from "../../core/follow-up";
import { wielded } from "../../core/hands";
import { isRestrained } from "../../core/holds";
import { why } from "../../core/moves";
import { hits } from "../../core/strike";
import { credit, hasAttackedWith, named, sizeGap, workingProperty } from "../../core/trait-tools";
import { splitDamage } from "../../core/weapon";
import { wornPieces } from "../../core/worn-armor";
import { has } from "../../creature";
import { parseFormula } from "../../dice/formula";
import { findProperty } from "../../items";
import { t } from "../../text";
import { heldValue, holds, type Setup, type Trait } from "../../traits";
import type { PropertyKey } from "../../vocabulary";

const needs = (key: PropertyKey) => (setup: Setup) =>
  holds(setup, key) && setup.weapon.melee ? undefined : why("needsProperty", { property: named(key) });

/** Beatdown comes from the weapon used, or for a bare-handed blow from bracers or a glove. */
function beatdownOf(setup: Setup): string | undefined {
  const { attacker, item, rules } = setup;
  if (item._id !== "unarmed") return heldValue(setup.traits, "beatdown");
  const worn = wornPieces(attacker).map(({ system }) => findProperty(system, "beatdown")?.value);
  return [...worn, ...wielded(attacker).map((weapon) => workingProperty(weapon, "beatdown", rules))].find(Boolean);
}

/** Special attacks that a property opens up. The property itself does nothing until one is chosen. */
export const TECHNIQUES: Record<string, Trait> = {
  bashing: {
    pay: (play, { attacker, item }) => credit(play, attacker, "bashing", t("technique.bashes", { item: item.name })),
  },
  beatdown: {},
  beatDown: {
    maneuver: {},
    forbids: (setup) => (beatdownOf(setup) ? undefined : why("needsProperty", { property: named("beatdown") })),
    forbidsTarget: ({ target }) =>
      isRestrained(target) || (has(target, "grappled") && has(target, "prone")) ? undefined : why("notDefenseless"),
    prepare(setup) {
      const { formula, type = setup.weapon.damage[0]?.type ?? "bludgeoning" } = splitDamage(beatdownOf(setup) ?? "");
      setup.weapon.damage.push({
        type,
        formula: parseFormula(formula, setup.attacker),
        bonuses: [],
        source: named("beatdown"),
      });
    },
  },

  doubleSided: {
    rolled(play, [swing], weapon) {
      const attacker = swing && play.creature(swing.actor);
      if (!swing || !attacker?.inCombat || hasSpent(attacker, "bonus")) return;
      // The Attack action of its last turn is still on record when it makes an opportunity attack.
      const paid = attacker.system.conditions.findLast(
        ({ key, item }) => item === weapon.item && key.endsWith("Spent"),
      );
      if (paid?.key !== "attackSpent") return;
      const attack = attackOrder(attacker, weapon.item, [swing.target], {
        maneuver: "otherEnd",
        twoHanded: weapon.bothHands,
      });
      offerFollowUp(play, attacker, "otherEnd", [
        { label: t("maneuver.otherEnd.name"), hint: t("followUp.bonus", { source: named("doubleSided") }), attack },
      ]);
    },
  },
  otherEnd: {
    maneuver: {},
    forbids(setup) {
      const { attacker, item, weapon } = setup;
      const hasStruck = !attacker.inCombat || hasAttackedWith(attacker, item._id);
      return (
        needs("doubleSided")(setup) ??
        (weapon.bothHands ? undefined : why("needsBothHands")) ??
        (hasStruck ? undefined : why("attackFirst"))
      );
    },
    prepare(setup) {
      setup.costs = ["bonus"];
      const [term] = setup.weapon.damage;
      if (term) Object.assign(term, { formula: parseFormula("1d4"), source: named("doubleSided") });
    },
  },

  mountedStrike: {},
  rideDown: {
    maneuver: {},
    forbids: (setup) =>
      needs("mountedStrike")(setup) ?? (has(setup.attacker, "mounted") ? undefined : why("notMounted")),
    forbidsTarget({ setup, target }) {
      const isLow = has(target, "prone") || sizeGap(setup.attacker, target) > 0;
      return isLow && !holds(setup, "reach") ? why("tooLow") : undefined;
    },
    moreDice: (dice, { outcome }) => dice.addSets(named("mountedStrike"), outcome === "critical" ? 2 : 1),
    resolves(play, swing, outcome) {
      play.log?.say(play.creature(swing.actor), t(outcome === "miss" ? "technique.rideProvokes" : "technique.rideOn"));
      return false;
    },
  },

  sweeping: {},
  sweep: {
    maneuver: {},
    forbids: (setup) =>
      needs("sweeping")(setup) ?? (setup.order.targets.length === 2 ? undefined : why("needsTwoTargets")),
    prepare(setup) {
      setup.costs = [...setup.costs, "bonus"];
    },
    rolled(_play, [first, second]) {
      if (first && second && !hits(first.natural, first.total, first.ac)) second.fails = named("sweeping");
    },
    landed(_play, landing) {
      const [own] = landing.terms;
      if (landing.swing.index > 0 && own) landing.terms = [{ ...own, bonuses: [], source: named("sweeping") }];
    },
  },

  threatening: {},
  meetCharge: {
    maneuver: {},
    forbids: needs("threatening"),
    prepare(setup) {
      setup.costs = ["reaction"];
      setup.order = { ...setup.order, opportunity: true };
    },
    landed(play, landing) {
      if (has(play.creature(landing.swing.target), "mounted")) landing.vulnerable = named("threatening");
    },
  },
};
