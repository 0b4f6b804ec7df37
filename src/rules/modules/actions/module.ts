import { activeBoons } from "../../boons/circumstances";
import { mark } from "../../core/conditions";
import { attacksMade } from "../../core/economy";
import { wielded } from "../../core/hands";
import { why } from "../../core/moves";
import { dropAbilityDamage, lean, named } from "../../core/trait-tools";
import { condition, has } from "../../creature";
import { findProperty } from "../../items";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { holds, type Trait } from "../../traits";
import { DISARMING } from "./disarming";
import { dragging } from "./dragging";
import { askToKeepPins, GRAPPLING } from "./grappling";
import { keepDown, MOVEMENT } from "./movement";
import { opportunityRefusal } from "./opportunity";
import { shove } from "./shoving";
import { harry, help, helpedChecks, stopHarrying } from "./teamwork";

const offHand: Trait = {
  maneuver: {},
  forbids(setup) {
    const { attacker, item } = setup;
    if (!holds(setup, "light") || item.system.ranged) return why("needsProperty", { property: named("light") });
    const others = wielded(attacker).filter(
      ({ _id, system }) => (_id !== item._id || system.quantity > 1) && !system.ranged && findProperty(system, "light"),
    );
    if (others.length === 0) return why("needsSecondWeapon");
    return !attacker.inCombat || others.some(({ _id }) => attacksMade(attacker, _id) > 0)
      ? undefined
      : why("attackFirst");
  },
  prepare(setup) {
    setup.costs = ["bonus"];
    if (activeBoons(setup.attacker, "twoWeapons").length === 0) dropAbilityDamage(setup, t("maneuver.offHand.name"));
  },
};

const opportunity: Trait = {
  forbids({ weapon, order, rules }) {
    if (rules.traits[order.maneuver ?? ""]?.maneuver?.option) return why("notAsOpportunity");
    return weapon.melee ? undefined : why("notMelee");
  },
  forbidsTarget: ({ setup, target }) =>
    opportunityRefusal(setup.attacker, target, setup.order.maneuver === "meetCharge"),
  prepare(setup) {
    // The mark's own reaction goes first, and leaves the ordinary one.
    if (condition(setup.attacker, "marking")?.count === 0) setup.costs = [];
  },
  aim(aiming) {
    if (condition(aiming.setup.attacker, "marking")?.count === 0) lean(aiming, t("status.marking"), 1);
  },
  pay(play, { attacker }) {
    const marked = condition(attacker, "marking");
    if (marked?.count === 0) play.patch(attacker, "conditions", marked, { count: 1 }, "reaction");
  },
};

export const standardActions: RuleModule = {
  id: "standard-combat-actions",
  default: true,
  brings: [dragging],
  traits: { offHand, opportunity, keepDown },
  moves: {
    ...GRAPPLING,
    shove,
    ...DISARMING,
    ...MOVEMENT,
    help,
    harry,
    mark: {
      costs: ["action"],
      target: "other",
      run(play, { actor, target }) {
        play.removeCondition(actor, "marking", "released");
        mark(play, actor, "marking", { ends: "nextTurnEnd", other: target.id });
      },
    },
  },
  on: {
    attackTraits({ order }, into) {
      if (order.opportunity || order.maneuver === "meetCharge") into.push({ key: "opportunity", value: "" });
    },
    rollModifiers: helpedChecks,
    turnStart(play, creature) {
      askToKeepPins(play, creature);
      stopHarrying(play, creature);
    },
  },
};

export const flanking: RuleModule = {
  id: "flanking",
  default: true,
  tuning: { flanks: true },
  moves: {
    denyFlank: {
      costs: [],
      target: "other",
      forbids: ({ actor }) => (has(actor, "flankDenied") ? why("alreadyFacing") : undefined),
      run: (play, { actor, target }) => mark(play, actor, "flankDenied", { ends: "turnStart", other: target.id }),
    },
  },
  on: {
    rollModifiers({ flanked, creature, other }, into) {
      if (!flanked || !other) return;
      const label = t("field.flanking");
      const isDenied = condition(other, "flankDenied")?.other === creature.id;
      into.edges.push(
        isDenied
          ? { label: t("edge.waived", { source: label, by: t("status.flankDenied") }), sign: 0 }
          : { label, sign: 1 },
      );
    },
  },
};
