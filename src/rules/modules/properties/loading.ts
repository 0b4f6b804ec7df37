import { attacksLeft, type Cost } from "../../core/economy";
import { type Move, type MoveContext, why } from "../../core/moves";
import { payInParts, toolCheck } from "../../core/tools";
import { figureIn, hasAttackedWith, named, workingProperty } from "../../core/trait-tools";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import type { ItemOf } from "../../items";
import type { Ruleset } from "../../ruleset";
import { t } from "../../text";
import type { Trait } from "../../traits";
import { quiverFor } from "./ammunition";

type Weapon = ItemOf<"weapon">;

/** How many shots a weapon holds, and the attacks that it takes to load them. Nothing, for one that is loaded as it is shot. */
export function magazineOf(weapon: Weapon, rules: Ruleset) {
  const [loading, mag] = [workingProperty(weapon, "loading", rules), workingProperty(weapon, "mag", rules)];
  if (figureIn(loading) === 0 && mag === undefined) return undefined;
  const shots = Math.max(1, figureIn(mag));
  return { shots, left: Math.max(0, shots - weapon.system.fired), attacks: Math.max(1, figureIn(loading)) };
}

/** At least 1, even where Loading was lowered on the sheet in the middle of a reload. */
function attacksToLoad(weapon: Weapon, rules: Ruleset): number {
  return Math.max(1, (magazineOf(weapon, rules)?.attacks ?? 1) - weapon.system.reloading);
}

const firing: Trait = {
  forbids({ item, rules }) {
    return magazineOf(item, rules)?.left === 0 ? why("unloaded", { count: attacksToLoad(item, rules) }) : undefined;
  },
  pay(play, { attacker, item, rules }) {
    const magazine = magazineOf(item, rules);
    if (!magazine) return;
    play.addToItem(attacker, item._id, "fired", 1, "shot");
    const key = magazine.shots > 1 ? "mag" : "loading";
    const text = t(magazine.left > 1 ? "loading.left" : "loading.empty", {
      count: magazine.left - 1,
      property: named(key),
    });
    play.log?.say(attacker, text, undefined, magazine.left > 1 ? {} : { offer: "unloaded" });
  },
};

export const LOADING: Record<string, Trait> = {
  mag: {},
  firing,
  loading: {
    forbids({ attacker, item, rules, costs }) {
      const isSecondShot = costs.includes("attack") && hasAttackedWith(attacker, item._id);
      // An empty weapon has the more useful reason to give.
      const isEmpty = magazineOf(item, rules)?.left === 0;
      return isSecondShot && !isEmpty && workingProperty(item, "mag", rules) === undefined ? why("oneShot") : undefined;
    },
  },
  misfire: {
    forbids: ({ item }) => (item.system.jammed > 0 ? why(item.system.jammed > 1 ? "ruined" : "jammed") : undefined),
    rolled(play, swings, weapon, value) {
      const [first] = swings;
      if (!first || first.natural > figureIn(value) + Number(!weapon.proficient)) return;
      for (const swing of swings) swing.fails = named("misfire");
      const shooter = play.creature(first.actor);
      play.patchItem(shooter, weapon.item, { jammed: 1 }, "misfire");
      play.log?.say(shooter, t("loading.misfires", { item: weapon.name }), "grave", { offer: "jammed" });
    },
  },
};

const weapons = ({ items }: Creature) => items.filter((item) => item.type === "weapon");

/** One press spends every attack that is left this turn, or as many as the loading still needs. */
function attacksToSpend({ actor, item, rules }: MoveContext): number {
  if (item?.type !== "weapon") return 0;
  const needed = attacksToLoad(item, rules);
  return actor.inCombat ? Math.min(needed, Math.max(1, attacksLeft(actor))) : needed;
}

function unjam(play: Play, { actor, item }: MoveContext): void {
  if (!item) return;
  play.patchItem(actor, item._id, { jammed: 0 }, "repaired");
  play.log?.say(actor, t("loading.cleared", { item: item.name }), "good");
}

export const LOADING_MOVES: Record<string, Move> = {
  reload: {
    costs: ({ amount }) => Array<Cost>(amount).fill("attack"),
    items: ({ actor, rules }) =>
      weapons(actor).filter((weapon) => weapon.system.fired > 0 && !weapon.system.dropped && magazineOf(weapon, rules)),
    amount: (context) => ({ min: 1, max: attacksToSpend(context), initial: attacksToSpend(context) }),
    forbids({ actor, item }) {
      if (item?.type !== "weapon" || item.system.ammunition === "none") return undefined;
      const quiver = quiverFor(actor, item);
      const isEmpty =
        (actor.kind === "character" || quiver.length > 0) && !quiver.some(({ system }) => system.quantity > 0);
      return isEmpty ? why("noAmmunition", { kind: t(`ammunition.${item.system.ammunition}`) }) : undefined;
    },
    run(play, { actor, item, amount, rules }) {
      if (item?.type !== "weapon") return;
      const { fired, reloading } = item.system;
      const left = attacksToLoad(item, rules) - amount;
      play.addToItem(actor, item._id, "reloading", left > 0 ? amount : -reloading, "reloaded");
      if (left <= 0) play.addToItem(actor, item._id, "fired", -fired, "reloaded");
      play.log?.say(
        actor,
        t(left > 0 ? "loading.underWay" : "loading.done", { item: item.name, count: left }),
        left > 0 ? undefined : "good",
        { offer: "unloaded" },
      );
    },
  },

  clearMisfire: {
    costs: ["action"],
    items: ({ actor }) => weapons(actor).filter(({ system }) => system.jammed === 1),
    run(play, context) {
      const { actor, item, rules } = context;
      if (item?.type !== "weapon") return;
      const dc = 8 + figureIn(workingProperty(item, "misfire", rules)) + Number(!item.system.proficient);
      if (toolCheck(play, context, "tinker", dc)) return unjam(play, context);
      play.patchItem(actor, item._id, { jammed: 2 }, "misfire");
      play.log?.say(actor, t("loading.ruined", { item: item.name }), "grave");
    },
  },

  mendFirearm: {
    costs: [],
    onItem: true,
    items: ({ actor }) => weapons(actor).filter(({ system }) => system.jammed === 2),
    forbids: ({ actor }) => (actor.inCombat ? why("inCombat") : undefined),
    run(play, context) {
      if (context.item?.type !== "weapon") return;
      payInParts(play, context.actor, context.item.system, 1 / 4);
      unjam(play, context);
    },
  },
};
