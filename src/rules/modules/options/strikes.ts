import { rollTest } from "../../core/check";
import { mark } from "../../core/conditions";
import { GRAPPLE_EDGE, passive, sayContested, skillContext } from "../../core/contest";
import { takeDamage } from "../../core/damage";
import { provoke } from "../../core/follow-up";
import { heldBy, letGo } from "../../core/holds";
import { fallProne } from "../../core/life";
import { why } from "../../core/moves";
import { NEAR } from "../../core/roll-effects";
import { speedOf } from "../../core/speed";
import { addDamage, addToHit, inMelee, lean, maneuverName, named } from "../../core/trait-tools";
import { abilityModifier, type Creature, has, isAtZero, isDead } from "../../creature";
import { findAll } from "../../engine/find";
import type { Play } from "../../engine/play";
import type { Blow } from "../../ruleset";
import { t } from "../../text";
import { type Aiming, holds, type Setup, type Trait } from "../../traits";
import { canMove } from "../actions/movement";
import { aggravationIn } from "../aggravated-conditions";

const withDominance = ({ aim }: Aiming) => (aim.dominance.holder === "attacker" ? undefined : why("noDominance"));
const dealing = (type: string, { weapon }: Setup) =>
  weapon.damage[0]?.type === type ? undefined : why("needsType", { type: t(`damageType.${type}`) });

const CHARGE_RUN = 20;
const RECKLESS = -5;

export const STRIKES: Record<string, Trait> = {
  powerAttack: {
    maneuver: { option: "powerAttack", superiority: true },
    forbids: (setup) =>
      inMelee(setup) ?? (holds(setup, "finesse") ? why("hasProperty", { property: named("finesse") }) : undefined),
    prepare(setup) {
      addToHit(setup, maneuverName("powerAttack"), RECKLESS);
      addDamage(setup, maneuverName("powerAttack"), 2 + Math.max(1, abilityModifier(setup.attacker, "str")));
    },
  },

  stagger: {
    maneuver: { option: "stagger", superiority: true },
    forbids: (setup) => inMelee(setup) ?? dealing("bludgeoning", setup),
    prepare: (setup) => addToHit(setup, maneuverName("stagger"), RECKLESS),
    landed(_play, { riders }) {
      riders.push("stagger");
    },
  },

  lunge: {
    maneuver: { option: "lunge" },
    forbids(setup) {
      const awkward = (["heavy", "light"] as const).find((key) => holds(setup, key));
      return (
        inMelee(setup) ?? dealing("piercing", setup) ?? (awkward && why("hasProperty", { property: named(awkward) }))
      );
    },
    forbidsTarget: withDominance,
    prepare({ weapon }) {
      weapon.reach += 5;
    },
    pay(play, { attacker, order }) {
      play.log?.say(attacker, t("technique.lunges"));
      for (const foe of findAll(play.stage, order.threats)) provoke(play, foe, attacker);
    },
  },

  charge: {
    maneuver: { option: "charge", superiority: true },
    forbids: (setup) =>
      inMelee(setup) ??
      (setup.order.run < CHARGE_RUN ? why("shortRun", { feet: CHARGE_RUN }) : undefined) ??
      canMove({ actor: setup.attacker, rules: setup.rules }),
    prepare(setup) {
      const { attacker, order } = setup;
      setup.costs = ["action", "movement"];
      const might = Math.max(
        1,
        abilityModifier(attacker, "str"),
        abilityModifier(attacker, "con"),
        has(attacker, "mounted") ? order.mountMight : 0,
      );
      addDamage(setup, maneuverName("charge"), Math.min(Math.floor(order.run / 5), might));
    },
    aim: (aiming) => lean(aiming, maneuverName("charge"), 1),
  },

  coupDeGrace: {
    maneuver: { option: "coupDeGrace" },
    forbidsTarget({ aim, target }) {
      const isDefenseless = aim.helpless || (has(target, "pinned") && aim.distance <= NEAR);
      return isDefenseless && !isAtZero(target) ? undefined : why("notDefenseless");
    },
    aim(aiming) {
      const { target, aim } = aiming;
      if (has(target, "pinned")) lean(aiming, t("status.pinned"), -1);
      else aim.ac.push({ label: maneuverName("coupDeGrace"), value: -(target.figures?.defense.dexterity ?? 0) });
    },
    resolves(play, { target, index }, outcome, weapon) {
      // By the time of an amendment, this very blow has taken them.
      const { value, temp } = play.recall(`hitPoints${index}`, play.creature(target).system.attributes.hp);
      const damage = [
        {
          type: weapon.damage[0]?.type ?? "bludgeoning",
          value: outcome === "miss" ? Math.floor(value / 2) : value + temp,
        } as const,
      ];
      const facts = outcome === "miss" ? [] : ["finishing"];
      play.next(takeDamage, { actor: target, damage, source: weapon.name, internal: true, facts }, index);
      return true;
    },
  },

  silentTakedown: {
    maneuver: { option: "stealthGrapple" },
    forbids: (setup) =>
      inMelee(setup) ??
      (holds(setup, "finesse") || holds(setup, "concealed")
        ? undefined
        : why("needsProperty", { property: named("finesse") })),
    forbidsTarget: ({ setup, target }) => (heldBy(target, setup.attacker, "gagged") ? undefined : why("notGagged")),
    prepare(setup) {
      setup.costs = ["reaction"];
    },
    pay(play, { attacker, order, rules }) {
      const other = play.creature(order.targets[0] ?? "");
      const test = t("move.grapple.name");
      const roll = rollTest(play, skillContext(attacker, ["ath"], { other, tags: ["grapple"] }), {
        label: test,
        press: false,
      });
      const keepsHold = roll.total >= passive(other, ["ath", "acr"], rules, GRAPPLE_EDGE).total;
      sayContested(play, attacker, roll, test, keepsHold);
      if (!keepsHold) letGo(play, attacker.id, other.id);
      return keepsHold ? undefined : false;
    },
    landed(_play, landing) {
      landing.vulnerable = maneuverName("silentTakedown");
    },
  },
};

export function staggerOnDamage(play: Play, creature: Creature, { riders }: Blow): void {
  if (!riders.includes("stagger") || isDead(creature)) return;
  const couldMove = speedOf(creature, play.rules).total > 0;
  mark(play, creature, "staggered", { ends: "nextTurnEnd", aggravated: aggravationIn(riders) });
  if (couldMove && speedOf(creature, play.rules).total === 0) fallProne(play, creature);
}
