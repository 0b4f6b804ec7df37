import { itemKey } from "../catalog";
import { rollTest } from "../core/check";
import { mark } from "../core/conditions";
import { contest } from "../core/contest";
import { grantedMove, offerFollowUp } from "../core/follow-up";
import { fallProne } from "../core/life";
import { type Move, type MoveContext, why } from "../core/moves";
import { type Creature, has, isBloodied, isDead, markFrom } from "../creature";
import { findAll } from "../engine/find";
import type { Play } from "../engine/play";
import { proficiencyPart } from "../figures";
import { powerOrder } from "../powers/plan";
import { usePower } from "../powers/use";
import { type Phrase, t } from "../text";
import { SIZES } from "../vocabulary";
import { engage, placeIn, sharesSpaceWith, zoneOf } from "../zones/position";
import { syncCommand } from "./command";
import { bearersOf, canOverwhelm, dashesApart, isApart, isCrowd, isHorde, isSwarm, sizeOverMembers } from "./crowd";
import { KEYS, WHILE_BLOODIED } from "./features";
import { breakOut, grip, releaseAll, resistCrowd } from "./grips";

const MOST_PROTECTED = 3;

function inRanks(creature: Creature): Phrase | undefined {
  if (!isHorde(creature)) return why("notHorde", { name: creature.name });
  return has(creature, "spread") ? why("isSpread", { name: creature.name }) : undefined;
}

const apart = (crowd: Creature, other: Creature) =>
  isApart(crowd, other) ? why("notInItsSpace", { name: other.name }) : undefined;

/** Those named, or else every foe whose space the horde shares on the zone board. */
function encircled({ stage, actor, target, order }: MoveContext): Creature[] {
  const named = [...new Set([target.id, ...order.threats])].filter((id) => id !== actor.id);
  return findAll(stage, named.length > 0 ? named : sharesSpaceWith(actor))
    .filter((other) => canOverwhelm(actor, other) && !isApart(actor, other) && !isDead(other))
    .filter((other) => !markFrom(other, "surrounded", actor.id) && !markFrom(other, "protected", actor.id));
}

function heave(play: Play, horde: Creature, key: string, situation?: MoveContext["order"]["situation"]): number {
  const label = t("roll.check", { ability: t("ability.str") });
  const parts = [proficiencyPart(horde)];
  const roll = rollTest(play, { kind: "check", creature: horde, ability: "str" }, { key, label, parts, situation });
  play.log?.say(horde, label, undefined, { total: roll.total, sum: roll.sum() });
  return roll.fails ? -Infinity : roll.total;
}

function collide(play: Play, { actor, target, order }: MoveContext): void {
  const [own, other] = [heave(play, actor, "test", order.situation), heave(play, target, "resist")];
  if (zoneOf(target) !== undefined) {
    if (zoneOf(actor) !== zoneOf(target)) placeIn(play, actor, zoneOf(target));
    engage(play, actor, target);
  }
  grip(play, actor, target, "surrounded");
  grip(play, target, actor, "surrounded");
  if (own === other) {
    play.log?.say(actor, t("crowd.deadlock"));
    return;
  }
  const [winner, loser] = own > other ? [actor, target] : [target, actor];
  const key = KEYS.assault + (isBloodied(winner) ? WHILE_BLOODIED : "");
  const assault = winner.items.find((item) => itemKey(item) === key);
  if (assault) play.next(usePower, powerOrder(winner, assault._id, { targets: [loser.id], costs: [] }));
}

export const HORDE_MOVES: Record<string, Move> = {
  protect: {
    costs: [],
    target: "other",
    forbids({ stage, actor, target }) {
      if (inRanks(actor)) return inRanks(actor);
      if (isCrowd(target) || sizeOverMembers(actor, target) > 0) return why("tooBig");
      if (zoneOf(actor) !== zoneOf(target)) return why("notInItsSpace", { name: target.name });
      if (has(target, "protected") || markFrom(target, "surrounded", actor.id))
        return why("inItsMidst", { name: target.name });
      const isFull = bearersOf(stage, actor, "protected").length >= MOST_PROTECTED;
      return isFull ? why("protectsEnough", { limit: MOST_PROTECTED }) : undefined;
    },
    run(play, { actor, target }) {
      if (zoneOf(actor) !== undefined) engage(play, actor, target);
      mark(play, target, "protected", { other: actor.id, count: Number(!isBloodied(actor)) });
    },
  },
  surround: {
    costs: ["action"],
    target: "any",
    threats: true,
    forbids: (context) => inRanks(context.actor) ?? (encircled(context).length > 0 ? undefined : why("noneToSurround")),
    run(play, context) {
      const ids = encircled(context).map(({ id }) => id);
      for (const [index, actor] of play.recall("encircled", ids).entries())
        play.next(resistCrowd, { actor, crowd: context.actor.id, key: "surrounded" }, index);
    },
  },
  spread: {
    costs: ["action"],
    forbids: ({ actor }) => inRanks(actor),
    run(play, { actor }) {
      mark(play, actor, "spread");
      releaseAll(play, actor);
    },
  },
  closeRanks: {
    costs: ["action"],
    forbids: ({ actor }) => (has(actor, "spread") ? undefined : why("notSpread")),
    run(play, { actor }) {
      play.removeCondition(actor, "spread", "released");
      play.log?.say(actor, t("crowd.closesRanks"));
    },
  },
  collide: {
    costs: ["action"],
    target: "other",
    forbids({ stage, actor, target }) {
      if (dashesApart(stage, actor, target) > 1) return why("beyondOneDash", { name: target.name });
      const isLocked = has(actor, "surrounded") || has(target, "surrounded");
      return (
        inRanks(actor) ?? inRanks(target) ?? (isLocked ? why("unable", { status: t("status.surrounded") }) : undefined)
      );
    },
    run: collide,
  },
  /** The horde's owner asks, so that nobody can take over another's horde. */
  appointCommander: {
    costs: [],
    target: "other",
    forbids({ actor, target }) {
      if (!isHorde(actor)) return why("notHorde", { name: actor.name });
      if (isCrowd(target) || isDead(target)) return why("cannotCommand", { name: target.name });
      return markFrom(target, "commanding", actor.id) ? why("commandsAlready", { name: target.name }) : undefined;
    },
    run(play, { stage, actor, target }) {
      for (const former of [target, ...bearersOf(stage, actor, "commanding")])
        play.removeCondition(former, "commanding", "released");
      mark(play, target, "commanding", { other: actor.id }, actor.name);
      syncCommand(play, target);
    },
  },
};

export const SWARM_MOVES: Record<string, Move> = {
  cover: {
    costs: ["action"],
    target: "other",
    forbids({ actor, target }) {
      if (!isSwarm(actor)) return why("notSwarm");
      if (SIZES.indexOf(target.system.traits.size) > SIZES.indexOf("med")) return why("tooBig");
      return markFrom(target, "covered", actor.id) ? why("inItsMidst", { name: target.name }) : apart(actor, target);
    },
    run: (play, { actor, target }) => play.next(resistCrowd, { actor: target.id, crowd: actor.id, key: "covered" }),
  },
  topple: {
    costs: ["action"],
    target: "other",
    forbids: ({ actor, target }) => (markFrom(target, "covered", actor.id) ? undefined : why("notCovering")),
    run(play, context) {
      const { actor, target } = context;
      const { success, margin } = contest(play, context, { using: ["ath"], tags: ["grapple"] }, ["ath", "acr"]);
      if (!success) {
        const options = [grantedMove(target, "shakeOffSwarm", { target: actor.id })];
        return offerFollowUp(play, target, "shakeOff", options, { reactsTo: actor.id });
      }
      mark(play, target, "toppled");
      if (margin >= 5) fallProne(play, target, true);
    },
  },
  shakeOffSwarm: {
    costs: ["reaction"],
    target: "other",
    followUpOnly: true,
    run: (play, { actor, target }) => play.next(breakOut, { actor: actor.id, crowd: target.id }),
  },
};
