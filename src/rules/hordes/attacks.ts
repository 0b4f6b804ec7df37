import { COVER_BONUS } from "../core/cover";
import { why } from "../core/moves";
import { NEAR } from "../core/roll-effects";
import { type Creature, condition, isBloodied, markFrom } from "../creature";
import { t } from "../text";
import type { Trait } from "../traits";
import { zoneOf } from "../zones/position";

const isShielded = (target: Creature) => condition(target, "protected")?.count === 1;

/** Joins every attack, as any target may be in a horde's midst. */
export const hordeShelter: Trait = {
  aim({ setup, target, aim }) {
    if (!setup.weapon.melee && isShielded(target))
      aim.shelter = { label: t("status.protected"), value: COVER_BONUS.threeQuarters };
  },
  forbidsTarget: ({ setup, target, aim }) =>
    setup.weapon.melee && aim.distance <= NEAR && isShielded(target)
      ? why("isProtected", { name: target.name })
      : undefined,
};

/** Joins a swarm's attacks. */
export const swarming: Trait = {
  prepare({ attacker, weapon }) {
    if (!isBloodied(attacker)) return;
    weapon.damage = weapon.damage.map((term) => ({
      ...term,
      source: t("status.bloodied"),
      formula: { ...term.formula, dice: term.formula.dice.map((die) => ({ ...die, count: Math.ceil(die.count / 2) })) },
    }));
  },
  /** Tiny creatures have no reach. Only a map shows that, and on the zone board an engagement is enough. */
  forbidsTarget({ setup: { attacker, order }, target, index }) {
    const distance = order.ground[index]?.distance ?? 0;
    return attacker.system.crowd.memberSize === "tiny" && distance > 0 && zoneOf(attacker) === undefined
      ? why("notInItsSpace", { name: target.name })
      : undefined;
  },
  landed(play, landing) {
    const isCovered = markFrom(play.creature(landing.swing.target), "covered", landing.actor) !== undefined;
    if (play.recall("covered", isCovered)) landing.vulnerable = t("status.covered");
  },
};
