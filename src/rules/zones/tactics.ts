import { mark } from "../core/conditions";
import { attacksMade } from "../core/economy";
import { type Move, type MoveContext, why } from "../core/moves";
import { NEAR } from "../core/roll-effects";
import { type Creature, condition, hasMarkFrom } from "../creature";
import type { Stage } from "../engine/play";
import { t } from "../text";
import { areFriends, foesPressing, knownAs, pressing } from "./company";
import { endEngagement, engage, engagedWith, markOnBoard, removeMarks, zoneOf } from "./position";
import { reachOf } from "./reach";

const isEngaged = ({ actor, target }: MoveContext) =>
  engagedWith(actor).includes(target.id) ? undefined : why("notEngagedWith", { name: target.name });

/** The advantage itself comes from the Flanking rule. */
const mayFlank = (context: MoveContext) =>
  isEngaged(context) ??
  (context.rules.moves.denyFlank && !areFriends(context.actor, context.target) ? undefined : why("noFlanking"));

/** The friends of a creature that are engaged with its foe. */
function friendsAt(stage: Stage, creature: Creature, foe: Creature): Creature[] {
  return foesPressing(stage, foe).filter((other) => other.id !== creature.id && areFriends(other, creature));
}

export const TACTICS: Record<string, Move> = {
  /** The mover is engaged at once so that nobody waits. This turns it aside, until it has struck a blow. */
  intercept: {
    costs: ["reaction"],
    target: "other",
    followUpOnly: true,
    forbids({ stage, actor, target }) {
      const isOpen = condition(target, "approaching")?.count === attacksMade(target);
      return isOpen && zoneOf(actor) === zoneOf(target) && pressing(stage, actor).length === 0
        ? undefined
        : why("tooLateToIntercept");
    },
    run(play, { actor, target }) {
      const goal = condition(target, "approaching")?.other;
      if (goal) endEngagement(play, target, goal);
      removeMarks(play, target, ({ key }) => key === "approaching" || (!goal && key === "atFeature"));
      removeMarks(play, actor, ({ key }) => key === "atFeature" || key === "travelling");
      engage(play, actor, target);
      markOnBoard(play, target, "intercepted", { other: actor.id, ends: "turnEnd" });
      play.log?.say(actor, t("zone.intercepts", { name: knownAs(target) }), "good");
    },
  },

  flank: {
    costs: ["movement"],
    target: "other",
    forbids(context) {
      const { stage, actor, target } = context;
      if (hasMarkFrom(actor, "flankingFoe", target.id)) return why("alreadyThere");
      return mayFlank(context) ?? (friendsAt(stage, actor, target).length > 0 ? undefined : why("noFriendEngaged"));
    },
    run: (play, { actor, target }) => mark(play, actor, "flankingFoe", { ends: "turnStart", other: target.id }),
  },

  useFlank: {
    costs: ["movement"],
    target: "other",
    forbids(context) {
      const { stage, actor, target } = context;
      if (hasMarkFrom(actor, "usingFlank", target.id)) return why("alreadyThere");
      const isFlanked = friendsAt(stage, actor, target).some((friend) => hasMarkFrom(friend, "flankingFoe", target.id));
      return mayFlank(context) ?? (isFlanked ? undefined : why("notFlanked"));
    },
    run: (play, { actor, target }) => mark(play, actor, "usingFlank", { ends: "turnEnd", other: target.id }),
  },

  stepIn: {
    costs: ["bonus"],
    target: "other",
    forbids(context) {
      const { actor, target } = context;
      if (hasMarkFrom(actor, "steppedIn", target.id)) return why("alreadyThere");
      return isEngaged(context) ?? (reachOf(target) > NEAR ? undefined : why("notOutreached"));
    },
    run: (play, { actor, target }) => mark(play, actor, "steppedIn", { ends: "turnEnd", other: target.id }),
  },
};
