import { mark } from "../../core/conditions";
import { attempt, passive } from "../../core/contest";
import { hasMoved } from "../../core/economy";
import { grantedMove, provoke } from "../../core/follow-up";
import { meleeWeapons, usableHands, wielded } from "../../core/hands";
import { fallProne } from "../../core/life";
import { type Move, moveName, why } from "../../core/moves";
import { sizeGap, workingProperty } from "../../core/trait-tools";
import { has, hasMarkFrom } from "../../creature";
import { t } from "../../text";
import { canGrab, grab, tryGrapple } from "../actions/grappling";
import { canMove } from "../actions/movement";
import { push, resistsShove, tooBigToShove } from "../actions/shoving";

const charging = [{ label: t("maneuver.charge.name"), sign: 1 as const }];

export const FOOTWORK: Record<string, Move> = {
  feint: {
    costs: ["bonus"],
    target: "other",
    option: "feint",
    superiority: true,
    items: ({ actor, rules }) =>
      meleeWeapons(actor).filter(
        (weapon) => weapon.system.proficient && workingProperty(weapon, "finesse", rules) !== undefined,
      ),
    forbids: ({ actor, target }) => (hasMarkFrom(target, "sawFeint", actor.id) ? why("seenThrough") : undefined),
    run(play, context) {
      const { actor, target, item, rules } = context;
      if (item?.type !== "weapon") return;
      if (attempt(play, context, { using: item }, passive(target, ["ins"], rules)).success) {
        mark(play, actor, "feinted", { ends: "turnStart", other: target.id });
        mark(play, actor, "dominating", { ends: "turnStart", other: target.id });
      } else {
        mark(play, actor, "faltering", { ends: "fightEnd" });
        mark(play, target, "sawFeint", { ends: "fightEnd", other: actor.id });
      }
    },
  },

  aim: {
    costs: ["movement"],
    target: "other",
    option: "aim",
    forbids({ actor, target }) {
      if (!wielded(actor).some(({ system }) => system.ranged && system.proficient)) return why("noRangedWeapon");
      return hasMoved(target) ? why("hasMoved", { name: target.name }) : undefined;
    },
    run(play, { actor, target }) {
      mark(play, actor, "aiming", { ends: "turnEnd", other: target.id });
      // Its movement is spent, but it has not moved.
      if (actor.inCombat) play.addCondition(actor, "stoodStill", "turn", { ends: "turnStart" });
      if (!has(actor, "concentrating")) return;
      play.removeCondition(actor, "concentrating", "released");
      play.log?.say(actor, t("condition.ended", { status: t("status.concentrating") }), "bad");
    },
  },

  slam: {
    costs: ["action", "movement"],
    target: "other",
    option: "charge",
    superiority: true,
    variants: () => ["pushFar", "pushAndTrip"],
    forbids: (context) => canMove(context) ?? tooBigToShove(context),
    run(play, context) {
      const { actor, target, variant } = context;
      if (
        !attempt(
          play,
          context,
          { using: ["ath"], tags: ["footing", "grapple"], edges: charging },
          resistsShove(context),
        ).success
      )
        return provoke(play, target, actor);
      push(play, target, variant === "pushFar" ? 10 : 5);
      if (variant === "pushAndTrip") fallProne(play, target);
    },
  },

  tackle: {
    costs: ["action", "movement"],
    target: "other",
    option: "charge",
    superiority: true,
    forbids: (context) => canMove(context) ?? canGrab(context),
    run(play, context) {
      const { actor, target } = context;
      const { success } = tryGrapple(play, context, charging, ["footing"]);
      fallProne(play, actor);
      if (!success) return provoke(play, target, actor);
      grab(play, actor, target);
      fallProne(play, target);
    },
  },

  driveBack: {
    costs: ["attack"],
    target: "other",
    option: "driveBack",
    forbids: ({ actor, target }) =>
      sizeGap(actor, target) < 0 ? why("tooBig") : has(target, "prone") ? why("notStanding") : undefined,
    run(play, context) {
      const { actor, target, dominance, rules } = context;
      const edges = dominance.holder === "attacker" ? [{ label: t("field.dominance"), sign: 1 as const }] : [];
      if (attempt(play, context, { using: ["itm"], tags: ["footing"], edges }, passive(target, ["ins"], rules)).success)
        return push(play, target, 5);
      provoke(play, target, actor, {}, [grantedMove(target, "driveBack", { target: actor.id, costs: ["reaction"] })]);
    },
  },

  brace: {
    costs: ["movement"],
    option: "brace",
    forbids: ({ actor, rules }) =>
      usableHands(actor, rules) < 2 ? why("needsBothHands") : has(actor, "prone") ? why("notStanding") : undefined,
    run: (play, { actor }) => mark(play, actor, "braced", { ends: "fightEnd" }, moveName("brace")),
  },
};
