import { mark } from "../../core/conditions";
import { attempt, GRAPPLE_EDGE, passive } from "../../core/contest";
import { grantedMove, offerFollowUp, provoke } from "../../core/follow-up";
import { carriedShield } from "../../core/hands";
import { snares } from "../../core/holds";
import { fallProne } from "../../core/life";
import { type Move, type MoveContext, moveName, why } from "../../core/moves";
import { speedOf } from "../../core/speed";
import { named, sizeEdges } from "../../core/trait-tools";
import { has } from "../../creature";
import { findAll } from "../../engine/find";
import type { Edge } from "../../engine/record";
import { findProperty } from "../../items";
import { explained, t } from "../../text";
import type { Trait } from "../../traits";
import { onceDisengaged, orWrested } from "../../zones/disarming";
import { slipAway } from "../../zones/position";
import { DISARMING } from "./disarming";

export const canMove = ({ actor, rules }: Pick<MoveContext, "actor" | "rules">) =>
  speedOf(actor, rules).total > 0 ? undefined : why("noSpeed");
const isSteady = ({ actor }: Pick<MoveContext, "actor">) =>
  has(actor, "staggered") ? why("unable", { status: t("status.staggered") }) : undefined;

export const dashRefusal = (context: Pick<MoveContext, "actor" | "rules">) =>
  isSteady(context) ??
  canMove(context) ??
  context.rules.on.forbidsDash.map((hook) => hook(context.actor)).find(Boolean);

function passThrough(skill: "ath" | "acr"): Move {
  return {
    costs: ({ variant }) => [variant === "asBonus" ? "bonus" : "action"],
    target: "other",
    variants: () => ["asBonus", "asAction"],
    forbids: canMove,
    run(play, context) {
      const { actor, target, rules } = context;
      const edges: Edge[] = [];
      const shield = rules.traits.cover && carriedShield(target);
      if (shield && findProperty(shield.system, "cover")) edges.push({ label: named("cover"), sign: -1 });
      if (has(actor, "passedThrough")) edges.push({ label: t("status.passedThrough"), sign: -1 });
      if (skill === "ath") edges.push(...sizeEdges(actor, target));
      const { success, margin } = attempt(
        play,
        context,
        { using: [skill], edges },
        passive(target, [skill], rules, GRAPPLE_EDGE),
      );
      if (actor.inCombat) play.addCondition(actor, "passedThrough", "turn", { ends: "turnStart" });
      play.log?.say(
        actor,
        t(success ? "movement.through" : margin > -5 ? "movement.mayForce" : "movement.blocked"),
        success ? "good" : "bad",
      );
      for (const hook of success ? rules.on.moved : []) hook(play, actor, skill === "ath" ? "overrun" : "tumble");
      if (!success && margin > -5)
        offerFollowUp(play, actor, "force", [grantedMove(actor, "forceThrough", { target: target.id })]);
    },
  };
}

/** Joins an opportunity attack on someone getting up. */
export const keepDown: Trait = {
  after(play, { swing }) {
    if (swing.total - swing.ac >= 10) fallProne(play, play.creature(swing.target), true);
  },
};

export const MOVEMENT: Record<string, Move> = {
  overrun: passThrough("ath"),
  tumble: passThrough("acr"),
  forceThrough: {
    costs: [],
    target: "other",
    followUpOnly: true,
    run: (play, { actor, target }) => provoke(play, target, actor),
  },

  stand: {
    costs: ["movement"],
    threats: true,
    forbids: (context) =>
      !has(context.actor, "prone")
        ? why("notProne")
        : has(context.actor, "clinging")
          ? why("unable", { status: t("status.dying") })
          : canMove(context),
    run(play, context) {
      const { actor, order, rules } = context;
      const foes = findAll(play.stage, order.threats).filter((foe) => foe !== actor);
      const parts = [
        { label: t("part.base"), value: 10 },
        { label: t("field.threats"), value: 2 * foes.length },
        ...rules.on.standingDc.flatMap((hook) => hook(actor)),
      ];
      const result =
        foes.length > 0
          ? attempt(play, context, { using: ["acr", "ath"], tags: ["grapple"] }, explained(parts))
          : undefined;
      play.removeCondition(actor, "prone", "stood");
      play.log?.say(actor, t(result && result.margin >= 5 ? "movement.rollsClear" : "movement.stands"), "good");
      if (result?.success === false)
        for (const foe of foes) provoke(play, foe, actor, { traits: [{ key: "keepDown", value: "" }] });
    },
  },

  dash: {
    costs: ["action"],
    forbids: dashRefusal,
    run(play, { actor, rules }) {
      play.log?.say(actor, t("movement.dashes", { feet: speedOf(actor, rules).total }), undefined, {
        veiled: moveName("dash"),
      });
      for (const hook of rules.on.dashed) hook(play, actor);
    },
  },
  disengage: {
    costs: ["action"],
    forbids: (context) =>
      isSteady(context) ??
      (snares(context.actor).length > 0 ? why("unable", { status: t("status.snaredLimb") }) : undefined),
    run(play, { actor }) {
      mark(play, actor, "disengaged", { ends: "turnEnd" });
      slipAway(play, actor);
    },
  },
  // These take the place of the plain ones, and differ only on a board of zones.
  pickUp: onceDisengaged(DISARMING.pickUp as Move),
  seize: orWrested(DISARMING.seize as Move),
  dodge: {
    costs: ["action"],
    forbids: (context) => isSteady(context) ?? canMove(context),
    run: (play, { actor }) => mark(play, actor, "dodging"),
  },
};
