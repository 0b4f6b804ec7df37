import { rollTest, sayVerdict } from "../../core/check";
import { conditionThat, isImmune, mark } from "../../core/conditions";
import { contest, skillContext } from "../../core/contest";
import { grantedMove, offerFollowUp, provoke } from "../../core/follow-up";
import { hasFreeHand } from "../../core/hands";
import { dropLostHolds, heldBy, takeHold } from "../../core/holds";
import { type Move, moveName, why } from "../../core/moves";
import { sizeGap } from "../../core/trait-tools";
import { type Creature, condition } from "../../creature";
import type { Play } from "../../engine/play";
import { t } from "../../text";
import type { Aim } from "../../traits";
import { canGrab, grab, tryGrapple } from "../actions/grappling";
import { opportunityRefusal } from "../actions/opportunity";
import { shove } from "../actions/shoving";

const HOLDS = ["restrainTrick", "headlock"];
const BLOWS = ["eyejab", "groinShot"];

const tricksOn = (target: Creature, actor: Creature) =>
  sizeGap(target, actor) > 1 || isImmune(target, "grappled") ? BLOWS : [...HOLDS, ...BLOWS];

export const CLOSE_QUARTERS: Record<string, Move> = {
  opportunityGrapple: {
    costs: ["reaction"],
    target: "other",
    option: "opportunityGrapple",
    forbids: (context) => opportunityRefusal(context.actor, context.target) ?? canGrab(context),
    run(play, context) {
      if (!tryGrapple(play, context).success) return;
      grab(play, context.actor, context.target, "opportunity");
      play.log?.say(context.target, t("hold.dragsAlong"));
    },
  },

  /** Shoving with a polearm may stand in for an opportunity attack. */
  opportunityShove: {
    ...shove,
    costs: ["reaction"],
    option: "shove",
    forbids: (context) =>
      opportunityRefusal(context.actor, context.target) ??
      (context.weapon ? shove.forbids?.(context) : why("noPolearm")),
  },

  dirtyFighting: {
    costs: ["attack"],
    target: "other",
    option: "dirtyFighting",
    variants: ({ actor, target }) =>
      tricksOn(target, actor).filter(
        (trick) =>
          !target.system.conditions.some(
            ({ key, other, source }) => key === "sawTrick" && other === actor.id && source === trick,
          ),
      ),
    forbids: ({ actor, rules, dominance }) =>
      dominance.holder !== "attacker" ? why("noDominance") : hasFreeHand(actor, rules) ? undefined : why("noFreeHand"),
    run(play, context) {
      const { actor, target, variant } = context;
      const label = t(`variant.${variant}`);
      const { success } = contest(play, context, { using: ["ath"], tags: ["grapple"], label }, ["ath", "acr"]);
      play.addCondition(target, "sawTrick", "turn", { ends: "fightEnd", other: actor.id, source: variant });
      if (!success) return provoke(play, target, actor);
      if (HOLDS.includes(variant)) {
        grab(play, actor, target);
        return takeHold(play, actor, target, variant === "headlock" ? "suffocating" : "restrained");
      }
      mark(play, target, variant === "eyejab" ? "blinded" : "stunned", { ends: "nextTurnEnd" }, label);
      dropLostHolds(play, target);
      const more = { target: target.id, costs: [], edges: [{ label: moveName("dirtyFighting"), sign: -1 as const }] };
      offerFollowUp(
        play,
        actor,
        "shove",
        ["trip", "push"].map((way) => grantedMove(actor, "shove", { ...more, variant: way }, t("part.disadvantage"))),
      );
    },
  },

  bodyShield: {
    costs: ["movement"],
    target: "other",
    option: "bodyShield",
    forbids: ({ actor, target }) =>
      !heldBy(target, actor, "restrained")
        ? why("notHolding")
        : sizeGap(actor, target) > 0
          ? why("tooSmall")
          : undefined,
    run(play, context) {
      const { actor, target } = context;
      if (!tryGrapple(play, context).success) return;
      play.removeCondition(actor, "bodyShielded", "released");
      mark(play, actor, "bodyShielded", { other: target.id, count: sizeGap(target, actor) > 0 ? 5 : 2 });
    },
  },
};

/** A limp body has to be held up, which takes a check against each attack. */
export function shieldWithBody(play: Play, attacker: Creature, aim: Aim): void {
  const holder = play.creature(aim.target);
  const entry = condition(holder, "bodyShielded");
  const body = entry && play.stage.find(entry.other);
  if (!entry || !body || body === attacker || !heldBy(body, holder, "restrained")) return;
  const label = t("status.bodyShielded");
  if (conditionThat(body, "incapacitates")) {
    const dc = 15 + 5 * Math.max(0, sizeGap(body, holder));
    const roll = rollTest(play, skillContext(holder, ["ath"]), { key: `bodyShield${entry.id}`, label, press: false });
    sayVerdict(play, holder, roll, { test: label, dc, success: roll.total >= dc });
    if (roll.total < dc) return;
  }
  aim.shelter = { label, value: entry.count };
  aim.behind = body.id;
}
