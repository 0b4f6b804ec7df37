import * as v from "valibot";
import { rollTest } from "../core/check";
import { mark, requireAbleToAct } from "../core/conditions";
import { skillContext } from "../core/contest";
import { type Cost, hasMoved, spend } from "../core/economy";
import { type Move, type MoveContext, moveName, why } from "../core/moves";
import { type Creature, has } from "../creature";
import { situationSchema } from "../dice/d20";
import { defineAction, flag, reference, references } from "../engine/action";
import { findAll } from "../engine/find";
import type { Play, Procedure, Stage } from "../engine/play";
import type { Edge } from "../engine/record";
import { type Phrase, Refusal, t } from "../text";
import { isOneOf } from "../vocabulary";
import { SHELTERS, zoneAround } from "../zones/board";
import { areFriends } from "../zones/company";
import { terrainOf } from "../zones/position";
import { shelterOf } from "../zones/reach";
import { isSenseless, passivePerception } from "./perception";
import { coverKept, isHiddenFrom, isHiding, passiveStealth, type Surroundings, watchersOf } from "./unseen";

const hideSchema = v.object({
  actor: reference,
  /** With none, it hides from everybody. */
  watchers: v.optional(references, []),
  /** On the board, the cover that it is engaged with counts in place of this. */
  cover: v.optional(v.picklist(SHELTERS), "none"),
  masked: flag,
  surrounded: flag,
  /** It cannot tell where its watchers are. */
  unlocated: flag,
  /** While invisible, it gives up its movement for advantage. */
  motionless: flag,
  /** A Cunning Action or the like. */
  asBonus: flag,
  situation: situationSchema,
});
type HideOrder = v.InferOutput<typeof hideSchema>;

/** What hiding leaves beside the condition itself. */
export const HIDING_MARKS = ["stealthTotal", "stealthCover", "hidingFrom"];

export function surroundingsOf({ board }: Stage, hider: Creature, order: Surroundings): Surroundings {
  const zone = zoneAround(board, hider);
  return zone ? { ...order, cover: shelterOf(hider), masked: order.masked || zone.light !== "bright" } : order;
}

/** Those named, or else every foe in the fight. */
function watchersFor(stage: Stage, hider: Creature, named: readonly string[]): Creature[] {
  const found = findAll(stage, named.length > 0 ? named : stage.fighters());
  return found.filter((other) => other !== hider && (named.length > 0 || !areFriends(other, hider)));
}

/** Off the board, the table judges who sees clearly. */
function hideRefusal(stage: Stage, hider: Creature, order: HideOrder): Phrase | undefined {
  if (order.motionless && !has(hider, "invisible")) return why("notInvisible");
  if (order.motionless && hasMoved(hider)) return why("hasMovedAlready");
  const isExposed =
    zoneAround(stage.board, hider)?.light === "bright" && shelterOf(hider) === "none" && !has(hider, "invisible");
  const sees = (watcher: Creature) => !isSenseless(watcher) && !has(watcher, "blinded");
  return isExposed && watchersFor(stage, hider, order.watchers).some(sees) ? why("inPlainSight") : undefined;
}

/** Only the NPC's owners read these lines: a player learns neither a passive Perception nor of a foe that is missed. */
function tellWhoSees(play: Play, hider: Creature, watcher: Creature): void {
  const perception = passivePerception(watcher, play.rules);
  const isUnseen = isHiddenFrom(hider, watcher, play.rules);
  const values = { watcher: watcher.name, hider: hider.name, perception: perception.total };
  const about = watcher.kind === "character" && hider.kind === "npc" ? hider : watcher;
  play.log?.say(about, t(isUnseen ? "stealth.misses" : "stealth.notices", values), isUnseen ? "aside" : "warning", {
    hidden: true,
    sum: { label: t("stealth.perception"), ...perception },
  });
}

/** The check, whose total takes the place of any earlier one. It is a step of its own, so that a reroll pays nothing more. */
export const rollStealth: Procedure<HideOrder> = {
  kind: "rollStealth",
  run(play, order) {
    const hider = play.creature(order.actor);
    const edges: Edge[] = [];
    if (order.unlocated) edges.push({ label: t("field.unlocated"), sign: -1 });
    if (order.motionless) edges.push({ label: t("field.motionless"), sign: 1 });
    const roll = rollTest(play, skillContext(hider, ["ste"]), { situation: order.situation, edges });
    const cover = passiveStealth(play.recall("surroundings", surroundingsOf(play.stage, hider, order)));
    const rolled = roll.fails ? 0 : Math.max(0, roll.total);
    play.log?.say(hider, t("skill.ste"), undefined, { total: roll.total, sum: roll.sum() });
    if (cover && cover.total > rolled)
      play.log?.say(hider, t("stealth.coverHolds"), "good", {
        total: cover.total,
        sum: { label: t("stealth.passive"), ...cover },
      });

    for (const key of HIDING_MARKS) play.removeCondition(hider, key, "released");
    if (!has(hider, "hiding")) play.addCondition(hider, "hiding", "condition");
    play.addCondition(hider, "stealthTotal", "condition", { count: Math.max(rolled, cover?.total ?? 0) });
    if (cover) play.addCondition(hider, "stealthCover", "condition", { count: cover.total, source: terrainOf(hider) });
    for (const other of order.watchers) play.addCondition(hider, "hidingFrom", "condition", { other });
    for (const watcher of watchersFor(play.stage, hider, order.watchers)) tellWhoSees(play, hider, watcher);
  },
};

const hideCosts = ({ asBonus, motionless }: HideOrder): Cost[] => [
  asBonus ? "bonus" : "action",
  ...(motionless ? (["movement"] as const) : []),
];

function begin(play: Play, hider: Creature, order: HideOrder): void {
  if (order.motionless && hider.inCombat) play.addCondition(hider, "stoodStill", "turn", { ends: "turnStart" });
  play.next(rollStealth, order);
}

/** The Hide action with all its choices. */
export const hideFrom = defineAction({
  kind: "hideFrom",
  askedBy: "owner",
  acts: true,
  schema: hideSchema,
  title: () => moveName("hide"),
  run(play, order) {
    if (!play.rules.moves.hide) throw new Refusal("ruleIsOff", { rule: t("rule.stealth.name") });
    const hider = play.creature(order.actor);
    requireAbleToAct(hider);
    for (const id of order.watchers) play.creature(id);
    const refusal = hideRefusal(play.stage, hider, order);
    if (refusal) throw new Refusal("illegal", { name: hider.name, what: moveName("hide"), why: refusal });
    if (hideCosts(order).every((cost) => spend(play, hider, cost))) begin(play, hider, order);
  },
});

function orderFrom({ actor, target, variant, order }: MoveContext): HideOrder {
  return v.parse(hideSchema, {
    actor: actor.id,
    watchers: target === actor ? [] : [target.id],
    cover: isOneOf(SHELTERS, variant) ? variant : "none",
    motionless: variant === "motionless",
    situation: order.situation,
  });
}

const coversFor = ({ stage, actor }: MoveContext) => (zoneAround(stage.board, actor) ? [shelterOf(actor)] : SHELTERS);

export const HIDING: Record<string, Move> = {
  /** From one watcher, or with no target from everybody. */
  hide: {
    costs: (context) => hideCosts(orderFrom(context)),
    target: "any",
    variantGroup: "shelter",
    variants: (context) => [...coversFor(context), ...(has(context.actor, "invisible") ? ["motionless"] : [])],
    forbids: (context) => hideRefusal(context.stage, context.actor, orderFrom(context)),
    run: (play, context) => begin(play, context.actor, orderFrom(context)),
  },

  keepHidden: {
    costs: [],
    variantGroup: "shelter",
    variants: coversFor,
    forbids: isHiding,
    run(play, context) {
      const watchers = play.recall("watchers", watchersOf(context.actor));
      play.next(rollStealth, { ...orderFrom(context), watchers });
    },
  },

  holdStill: {
    costs: ["action"],
    forbids: (context) =>
      isHiding(context) ??
      (has(context.actor, "invisible") || coverKept(context.actor) !== undefined ? undefined : why("noCoverToKeep")),
    run(play, { actor }) {
      play.removeCondition(actor, "holdingStill", "released");
      mark(play, actor, "holdingStill", { ends: "nextTurnEnd" });
    },
  },
};
