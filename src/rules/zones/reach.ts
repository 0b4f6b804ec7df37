import { meleeWeapons } from "../core/hands";
import { type MoveContext, why } from "../core/moves";
import { NEAR } from "../core/roll-effects";
import { lean } from "../core/trait-tools";
import { wield } from "../core/weapon";
import { type Creature, condition, hasMarkFrom } from "../creature";
import { type Phrase, t } from "../text";
import type { Trait } from "../traits";
import { NEAR_FEET, SHELTERS, type Shelter } from "./board";
import { isStanding } from "./company";
import { engagedWith, zoneOf } from "./position";

/** The longest reach among the weapons that it holds. */
export function reachOf(creature: Creature): number {
  return Math.max(NEAR, ...meleeWeapons(creature).map((weapon) => wield(creature, weapon).reach));
}

export function shelterOf(creature: Creature): Shelter {
  return SHELTERS[condition(creature, "atFeature")?.count ?? 0] ?? "none";
}

export function isOutOfSight(target: Creature, from: Creature): boolean {
  return target.id !== from.id && shelterOf(target) === "total" && !engagedWith(from).includes(target.id);
}

const IN_CLOSE = ["grapple", "shove", "disarm", "stealthGrapple", "dirtyFighting"];
/** These need no engagement, and still take a hand or a body that is there. So does any treatment but a spell. */
const AT_HAND = ["slam", "tackle", "driveBack", "overrun", "tumble", "feint", "harry"];

export function moveRefusal({ actor, target, order: { move: id }, rules }: MoveContext): Phrase | undefined {
  if (!zoneOf(actor) || !zoneOf(target)) return undefined;
  const { name } = target;
  const move = rules.moves[id];
  if (IN_CLOSE.includes(id) || move?.inClose)
    return engagedWith(actor).includes(target.id) ? undefined : why("notEngagedWith", { name });
  const isAtHand = AT_HAND.includes(id) || (move?.care && id !== "healingMagic");
  return isAtHand && zoneOf(actor) !== zoneOf(target) ? why("isFar", { name }) : undefined;
}

/** Joins each attack by a creature on the board. One that a card offers brings no ground, and was judged as it was offered. */
export const inZones: Trait = {
  prepare(setup) {
    const { weapon, order, attacker } = setup;
    if (weapon.melee || order.distance !== undefined) return;
    // Whatever its range, a weapon carries to all that is Near.
    const near = Math.min(NEAR_FEET, weapon.range.normal || NEAR_FEET);
    const ground = order.ground.map((seen, index) => ({
      ...seen,
      distance: seen.distance ?? (engagedWith(attacker).includes(order.targets[index] ?? "") ? NEAR : near),
    }));
    setup.order = { ...order, ground };
  },
  aim(aiming) {
    const { setup, target, index } = aiming;
    const { attacker, weapon, order } = setup;
    if (!weapon.melee || !zoneOf(target)) return;
    if (order.opportunity && weapon.reach > NEAR) lean(aiming, t("zone.reachOpportunity"), 1);
    const isHeldOff =
      order.ground[index] &&
      engagedWith(attacker).includes(target.id) &&
      isStanding(target) &&
      reachOf(target) > weapon.reach;
    if (isHeldOff && !hasMarkFrom(attacker, "steppedIn", target.id)) lean(aiming, t("zone.outreached"), -1);
  },
  forbidsTarget({ setup: { attacker, weapon, order }, target, index }) {
    if (!order.ground[index] || !zoneOf(target)) return undefined;
    const { name } = target;
    if (isOutOfSight(target, attacker)) return why("totalCover", { name });
    // What strikes from afar, such as a floating blade, is not where its user is.
    if (!weapon.melee || weapon.reach > NEAR_FEET || engagedWith(attacker).includes(target.id)) return undefined;
    if (zoneOf(target) !== zoneOf(attacker)) return why("isFar", { name });
    return order.opportunity || target.system.crowd.kind === "horde" ? undefined : why("notEngagedWith", { name });
  },
};
