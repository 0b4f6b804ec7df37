import { has, hasMarkFrom } from "../creature";
import type { Play } from "../engine/play";
import { drawCosts } from "../inventory/draw";
import { findProperty } from "../items";
import { t } from "../text";
import type { Held, Setup, Trait } from "../traits";
import { SPELL_COMPONENTS } from "../vocabulary";
import { effectsOf } from "./conditions";
import { spend } from "./economy";
import { hasFreeHand, isHeldInHand, usableHands } from "./hands";
import { why } from "./moves";
import { NEAR } from "./roll-effects";
import { credit, lean, named, waive, workingProperty } from "./trait-tools";

/** The book marks these as techniques, which only someone proficient with the weapon can use. */
const NEEDS_PROFICIENCY = new Set([
  "beatdown",
  "disarming",
  "doubleSided",
  "grappling",
  "mountedStrike",
  "opportunistic",
  "pointBlank",
  "sharp",
  "sundering",
  "sweeping",
  "threatening",
  "tripping",
  "wounding",
]);

export function canUseProperty({ item }: Setup, key: string): boolean {
  return item.system.proficient || !NEEDS_PROFICIENCY.has(key);
}

export function weaponTraits(setup: Setup, into: Held[]): void {
  const { item, rules } = setup;
  into.push({ key: "inHand", value: "" }, { key: "inRange", value: "" });
  for (const { key } of item.system.properties) {
    const value = workingProperty(item, key, rules);
    if (value !== undefined && canUseProperty(setup, key)) into.push({ key, value });
  }
}

function throwAway(play: Play, { attacker, item }: Setup): void {
  play.addToItem(attacker, item._id, "quantity", -1, "thrown");
  play.addToItem(attacker, item._id, "spent", 1, "thrown");
  credit(play, attacker, "thrown", t("technique.throws", { item: item.name }));
}

const inHand: Trait = {
  forbids({ attacker, item, weapon, order, rules }) {
    const { system } = item;
    if (system.dropped) return why("dropped");
    if (system.quantity < 1) return why("noneLeft");
    const silenced =
      weapon.spell &&
      effectsOf(attacker).find(({ effects }) =>
        SPELL_COMPONENTS.some((part) => part === effects.silences && system.components.includes(part)),
      );
    if (silenced) return why("unable", { status: t(`status.${silenced.key}`) });
    if (weapon.flung && !system.equipped && !hasFreeHand(attacker, rules)) return why("noFreeHand");
    const takesHand = !findProperty(system, "bashing") && isHeldInHand(item);
    const needed = weapon.bothHands || (takesHand && order.maneuver === "offHand") ? 2 : Number(takesHand);
    return usableHands(attacker, rules) < needed ? why(needed > 1 ? "needsBothHands" : "needsHand") : undefined;
  },
  forbidsTarget({ setup, target }) {
    const isCharmer = hasMarkFrom(setup.attacker, "charmed", target.id);
    return isCharmer ? why("unable", { status: t("status.charmed") }) : undefined;
  },
  pay(play, setup) {
    const { attacker, item, weapon, rules } = setup;
    const costs = isHeldInHand(item) ? drawCosts(attacker, item, rules) : [];
    // Drawing a prepared weapon to throw it is part of the throw.
    for (const cost of costs) if (!weapon.flung || cost !== "interaction") spend(play, attacker, cost);
    if (weapon.flung) throwAway(play, setup);
    else if (!item.system.equipped) play.patchItem(attacker, item._id, { equipped: true, hiddenAt: 0 }, "drawn");
  },
};

const inRange: Trait = {
  aim(aiming) {
    const { weapon, order } = aiming.setup;
    if (weapon.melee) return;
    if (weapon.range.normal > 0 && aiming.aim.distance > weapon.range.normal) lean(aiming, t("source.longRange"), -1);
    const isPressed =
      aiming.aim.distance <= NEAR && !effectsOf(aiming.target).some(({ effects }) => effects.incapacitates);
    if (isPressed || order.threats.length > 0) lean(aiming, t("source.foeAdjacent"), -1);
  },
  forbidsTarget({ setup: { weapon }, aim: { distance }, target }) {
    const limit = weapon.melee ? weapon.reach : Math.max(weapon.range.normal, weapon.range.long) || Infinity;
    return distance > limit ? why("tooFar", { name: target.name, distance, limit }) : undefined;
  },
};

/** Fifth edition's own properties, which hold whatever rules are on. `wield` works out what Finesse to Versatile do to a weapon. */
export const BASIC_TRAITS: Record<string, Trait> = {
  inHand,
  inRange,
  finesse: {
    pay(play, { attacker, item: { system }, weapon }) {
      if (system.ability === "auto" && !system.ranged && weapon.ability === "dex")
        credit(play, attacker, "finesse", t("technique.nimble"));
    },
  },
  nonlethal: {
    landed(play, { actor, nonlethal }) {
      if (nonlethal) credit(play, play.stage.find(actor), "nonlethal", t("technique.spares"));
    },
  },
  reach: {
    rolled(play, swings) {
      const far = swings.find(({ melee, distance }) => melee && distance > NEAR);
      if (far) credit(play, play.stage.find(far.actor), "reach", t("technique.reaches"));
    },
  },
  thrown: {},
  twoHanded: {},
  versatile: {},
  heavy: {
    aim(aiming) {
      if (["tiny", "sm"].includes(aiming.setup.attacker.system.traits.size)) lean(aiming, named("heavy"), -1);
    },
  },
  light: {
    aim(aiming) {
      const { attacker, item } = aiming.setup;
      if (item.system.proficient && has(attacker, "prone")) waive(aiming, "status.prone", named("light"));
    },
  },
};
