import { losesShield } from "../../core/armor-class";
import { mark } from "../../core/conditions";
import { attacksMade, hasMoved } from "../../core/economy";
import { grantedMove, offerFollowUp } from "../../core/follow-up";
import { why } from "../../core/moves";
import { NEAR } from "../../core/roll-effects";
import { credit, figureIn, lean, named } from "../../core/trait-tools";
import { has } from "../../creature";
import { t } from "../../text";
import { type Aiming, marginOf, type Trait } from "../../traits";
import { breakWeapon } from "../degradation/levels";

export const FOLLOW_UP_MARGIN = 5;

function defenseOf({ target }: Aiming) {
  return target.figures?.defense;
}

function attackBonus(key: "sharp" | "sundering", applies: (armor: number, aiming: Aiming) => boolean): Trait {
  return {
    aim(aiming, value) {
      if (applies(defenseOf(aiming)?.armor ?? 10, aiming))
        aiming.aim.parts.push({ label: named(key), value: figureIn(value, 1) });
    },
  };
}

function onSolidHit(key: "disarming" | "tripping", move: string, variant?: string): Trait {
  return {
    after(play, { actor, swing, weapon }) {
      if (marginOf(swing) < FOLLOW_UP_MARGIN || !swing.melee) return;
      const attacker = play.creature(actor);
      credit(play, attacker, key, t("technique.opening"));
      const order = { target: swing.target, variant, with: weapon.item, costs: ["bonus" as const] };
      offerFollowUp(play, attacker, key, [
        grantedMove(attacker, move, order, t("followUp.bonus", { source: named(key) })),
      ]);
    },
  };
}

function slowLimit(strength: number): number {
  return strength >= 19 ? Infinity : Math.max(1, Math.ceil((strength - 12) / 2));
}

/** Each wording in a Limit's brackets, and whether an attack keeps to it. */
export const LIMITS: Record<string, (aiming: Aiming) => boolean> = {
  mounted: ({ setup }) => has(setup.attacker, "mounted"),
  "not mounted": ({ setup }) => !has(setup.attacker, "mounted"),
  "only thrown": ({ setup, aim }) => !setup.weapon.melee && aim.distance > NEAR,
  tripod: ({ setup }) => setup.order.onTripod,
  stationary: ({ setup }) => !hasMoved(setup.attacker),
};

/** Properties that decide whether and how well a weapon can be brought to bear. */
export const HANDLING: Record<string, Trait> = {
  bypass: {
    aim(aiming) {
      const shield = defenseOf(aiming)?.shield ?? 0;
      const isUp = !losesShield(aiming.target) && !has(aiming.target, "planted");
      if (shield > 0 && isUp) aiming.aim.ac.push({ label: named("bypass"), value: -shield });
    },
  },
  disarming: onSolidHit("disarming", "disarm"),
  fragile: {
    rolled(play, [swing], weapon, value) {
      if (swing && swing.natural <= figureIn(value))
        breakWeapon(play, play.creature(swing.actor), weapon, named("fragile"));
    },
  },
  limit: {
    aim(aiming, value) {
      const label = t("edge.limit", { value });
      const wording = value.trim().toLowerCase();
      const keeps = Object.hasOwn(LIMITS, wording) ? LIMITS[wording] : undefined;
      // A limit in a GM's own words is one that only the table can judge.
      if (!keeps) aiming.modifiers.switches.push({ label, sign: -1, on: false });
      else if (!keeps(aiming)) lean(aiming, label, -1);
    },
  },
  long: {
    aim(aiming) {
      if (aiming.aim.distance <= NEAR) lean(aiming, named("long"), -1);
    },
    forbidsTarget: ({ setup, aim }) => (setup.order.maneuver && aim.distance <= NEAR ? why("tooClose") : undefined),
  },
  opportunistic: {
    aim(aiming) {
      if (aiming.setup.order.opportunity) lean(aiming, named("opportunistic"), 1);
    },
  },
  sharp: attackBonus("sharp", (armor, { target }) => armor <= 12 && !target.system.attributes.ac.natural),
  slow: {
    forbids({ attacker, item }) {
      const limit = slowLimit(attacker.system.abilities.str.value);
      return attacksMade(attacker, item._id) >= limit ? why("slow", { limit }) : undefined;
    },
  },
  sundering: attackBonus(
    "sundering",
    (armor, aiming) =>
      Boolean(defenseOf(aiming)?.isHard) || (aiming.target.system.attributes.ac.natural && armor >= 15),
  ),
  tripping: onSolidHit("tripping", "shove", "trip"),

  /** From a shield with Cover. */
  behindShield: { aim: (aiming) => lean(aiming, named("cover"), -1) },
  /** From a Free-Handed shield, when its hand is on the weapon too. */
  shieldHand: {
    aim(aiming) {
      if (aiming.setup.order.keepGuard) lean(aiming, named("freeHanded"), -1);
    },
    pay(play, { attacker, order }) {
      if (!order.keepGuard) mark(play, attacker, "guardDown", { ends: "turnStart" }, named("freeHanded"));
    },
  },
};
