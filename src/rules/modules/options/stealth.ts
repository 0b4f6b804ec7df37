import { attackOrder } from "../../core/attack";
import { mark } from "../../core/conditions";
import { attempt, contest, passive } from "../../core/contest";
import { type FollowUp, grantedMove, offerFollowUp, provoke } from "../../core/follow-up";
import { meleeWeapons } from "../../core/hands";
import { heldBy, takeHold } from "../../core/holds";
import { type Move, type MoveContext, moveName, why } from "../../core/moves";
import { has, hasMarkFrom, isAtZero } from "../../creature";
import { findAll } from "../../engine/find";
import type { Play } from "../../engine/play";
import { highestBy } from "../../numbers";
import { alertnessOf, isSenseless, passivePerception } from "../../stealth/perception";
import { isHiding, stealthOf } from "../../stealth/unseen";
import { t } from "../../text";
import { areFriends, occupants } from "../../zones/company";
import { zoneOf } from "../../zones/position";
import { canGrab, grab, tryGrapple } from "../actions/grappling";

const hasStealthHold = ({ actor, target }: MoveContext) =>
  hasMarkFrom(actor, "stealthHold", target.id) ? undefined : why("notHolding");

/** By its target and, on the board, every foe that is Near. One that hid with no roll has its passive Stealth. */
function isUnnoticed({ stage, actor, target, rules }: MoveContext): boolean {
  const { total } = stealthOf(actor) ?? passive(actor, ["ste"], rules);
  const foes = occupants(stage, zoneOf(actor)).filter((other) => !areFriends(other, actor));
  return [target, ...foes].every(
    (other) => isSenseless(other) || has(other, "distracted") || total > passivePerception(other, rules).total,
  );
}

function reveal(play: Play, { actor }: MoveContext): void {
  play.removeCondition(actor, "hiding", "released");
  play.log?.say(actor, t("condition.ended", { status: t("status.hiding") }), "bad");
}

function silence(chokes: boolean): Move {
  return {
    costs: ["reaction"],
    target: "other",
    option: "stealthGrapple",
    forbids: hasStealthHold,
    run(play, context) {
      const { actor, target } = context;
      if (!tryGrapple(play, context, chokes ? [{ label: moveName("chokeHold"), sign: -1 }] : []).success) return;
      takeHold(play, actor, target, "gagged");
      if (chokes) takeHold(play, actor, target, "suffocating");
      const takedowns = meleeWeapons(actor).map(({ _id, name }): FollowUp => {
        return {
          label: t("maneuver.silentTakedown.name"),
          hint: name,
          attack: attackOrder(actor, _id, [target.id], { maneuver: "silentTakedown" }),
        };
      });
      offerFollowUp(play, actor, "takedown", takedowns);
    },
  };
}

export const STEALTH: Record<string, Move> = {
  distraction: {
    costs: ["action"],
    target: "other",
    option: "distraction",
    forbids: isHiding,
    run(play, context) {
      const { target, rules } = context;
      const how = { using: ["slt", "prf"] } as const;
      const isAlert = target.inCombat || has(target, "alert") || alertnessOf(target) === "high";
      const { success } = isAlert
        ? attempt(play, context, how, passive(target, ["ins", "inv"], rules))
        : contest(play, context, how, ["ins", "inv"]);
      if (success) return mark(play, target, "distracted", { ends: "nextTurnEnd" });
      const roused = [{ label: moveName("distraction"), sign: 1 as const }];
      if (!contest(play, context, { using: ["ste"], label: t("skill.ste"), key: "stealth" }, ["prc"], roused).success)
        reveal(play, context);
    },
  },

  stealthGrapple: {
    costs: ["attack"],
    target: "other",
    option: "stealthGrapple",
    forbids(context) {
      return isHiding(context) ?? canGrab(context) ?? (isUnnoticed(context) ? undefined : why("wouldNotice"));
    },
    run(play, context) {
      const { actor, target } = context;
      const { success } = tryGrapple(play, context, [{ label: moveName("stealthGrapple"), sign: 1 }]);
      reveal(play, context);
      if (!success) return provoke(play, target, actor);
      grab(play, actor, target);
      mark(play, actor, "stealthHold", { other: target.id });
      offerFollowUp(
        play,
        actor,
        "silence",
        ["gag", "chokeHold"].map((move) => grantedMove(actor, move, { target: target.id }, t("cost.reaction"))),
      );
    },
  },
  gag: silence(false),
  chokeHold: silence(true),

  stealthDrag: {
    costs: ["movement"],
    target: "other",
    option: "stealthDrag",
    forbids: ({ actor, target }) =>
      heldBy(target, actor, "grappled") && (has(target, "gagged") || has(target, "unconscious") || isAtZero(target))
        ? undefined
        : why("notGagged"),
    run(play, context) {
      const { actor, order, rules } = context;
      const watchers = findAll(play.stage, order.threats).filter(({ id }) => id !== context.target.id);
      const dc = highestBy(
        (watchers.length > 0 ? watchers : [context.target]).map((watcher) => passivePerception(watcher, rules)),
        ({ total }) => total,
      );
      if (
        !attempt(play, context, { using: ["ste"], edges: [{ label: moveName("stealthDrag"), sign: -1 }] }, dc).success
      )
        return;
      mark(play, actor, "hiding");
      mark(play, actor, "dragsFreely", { ends: "turnEnd" });
    },
    threats: true,
  },
};
