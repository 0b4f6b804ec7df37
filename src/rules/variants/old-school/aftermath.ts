import { classesOf } from "../../advancement/classes";
import { itemKey } from "../../catalog";
import { contextOf, rollTest, sayOutcome } from "../../core/check";
import { MINUTE } from "../../core/clock";
import { conditionThat } from "../../core/conditions";
import { attempt, bestSkill, fixedDc } from "../../core/contest";
import { type FollowUp, offerFollowUp } from "../../core/follow-up";
import { atPeace, type Move, type MoveContext, moveContext, moveName, moveOrder, why } from "../../core/moves";
import { type Creature, entriesOf, has, isDead } from "../../creature";
import { succeeds } from "../../dice/margin";
import type { Play } from "../../engine/play";
import { proficiencyPart } from "../../figures";
import type { AnyItem } from "../../items";
import { damagedGear, mendableAt, mendGear } from "../../modules/degradation/mending";
import { recoverMissiles, scattered } from "../../modules/properties/ammunition";
import { toolRank } from "../../persona/tool-training";
import { tierOf } from "../../powers/tier";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import type { Skill, Tool } from "../../vocabulary";
import { challengeOf, loreOf } from "./lore";
import { getBreathBack } from "./winded";

const MINUTES = 10;

/** A move that takes up the whole of the aftermath. */
function task({ forbids, run, ...more }: Partial<Move>): Move {
  return {
    ...more,
    costs: [],
    forbids: (context) =>
      atPeace(context) ?? (has(context.actor, "inAftermath") ? forbids?.(context) : why("noAftermath")),
    run(play, context) {
      run?.(play, context);
      play.removeCondition(context.actor, "inAftermath", "aftermath");
      getBreathBack(play, context.actor);
    },
  };
}

function passes(play: Play, context: MoveContext, using: readonly Skill[], dc: number, key?: string): boolean {
  return attempt(play, context, { using, key, label: t(`skill.${bestSkill(context.actor, using)}`) }, fixedDc(dc))
    .success;
}

const knowsMending = ({ items }: Creature) =>
  items.some((item) => item.type === "spell" && itemKey(item) === "mending");

const toolFor = (item?: AnyItem): Tool =>
  item?.type === "weapon" && item.system.ammunition === "none" && item.system.material !== "wood"
    ? "smith"
    : "carpenter";

const TASKS: Record<string, Move> = {
  catchBreath: task({ run: (play, { actor }) => play.log?.say(actor, t("oldSchool.rests")) }),

  lootBodies: task({
    variants: () => ["search", "palm"],
    variantGroup: "oldSchool.looting",
    run(play, context) {
      const { actor, variant } = context;
      const pace = classesOf(actor).some((item) => itemKey(item) === "rogue") ? 2 : 1;
      play.log?.say(actor, t("oldSchool.loots", { bodies: MINUTES * pace, worn: (MINUTES / 5) * pace }));
      passes(play, context, [variant === "palm" ? "slt" : "prc"], 12);
    },
  }),

  gatherMissiles: task({
    forbids: ({ actor }) => (scattered(actor).length > 0 ? undefined : why("nothingSpent")),
    run(play, context) {
      const { actor } = context;
      const canMend = knowsMending(actor) || toolRank(actor, "woodcarver") > 0;
      recoverMissiles(play, actor, passes(play, context, ["prc"], 10) ? (canMend ? 1 / 2 : 1 / 4) : 0);
    },
  }),

  fieldRepair: task({
    target: "any",
    items: ({ target }) => damagedGear(target),
    forbids: ({ actor, item }) =>
      toolRank(actor, toolFor(item)) > 0 ? undefined : why("noToolTraining", { tool: t(`tool.${toolFor(item)}`) }),
    run(play, context) {
      const { actor, item, order } = context;
      const tool = toolFor(item);
      const [test, label] = [contextOf(actor, { kind: "tool", tool, ability: "int" }), t(`tool.${tool}`)];
      const parts = [proficiencyPart(actor, toolRank(actor, tool))];
      const roll = rollTest(play, test, { situation: order.situation, label, parts });
      sayOutcome(play, test, label, roll, 10);
      if (succeeds(roll, 10)) mendGear(play, context.target, item, 1);
    },
  }),

  castMending: task({
    target: "any",
    items: ({ actor, target }) => mendableAt(tierOf(actor), target),
    forbids: ({ actor }) => (knowsMending(actor) ? undefined : why("noMending")),
    run: (play, { actor, target, item }) => mendGear(play, target, item, tierOf(actor)),
  }),

  harvest: task({
    target: "other",
    forbids: ({ target }) =>
      !isDead(target) ? why("notACorpse") : has(target, "harvested") ? why("harvested") : undefined,
    run(play, context) {
      const { actor, target } = context;
      const dc = 5 + challengeOf(target);
      const lore = loreOf(target).filter((skill) => skill !== "med");
      const isWhole =
        passes(play, context, ["med"], dc, "anatomy") &&
        passes(play, context, lore, dc, "lore") &&
        passes(play, context, ["slt"], 5, "cutting");
      play.addCondition(target, "harvested", "aftermath");
      play.log?.say(actor, t(isWhole ? "oldSchool.harvested" : "oldSchool.spoiled"), isWhole ? "good" : "bad");
    },
  }),
};

/** A button for each task that needs no target, and for each item that it could be done on. */
function buttonsFor(play: Play, creature: Creature): FollowUp[] {
  return Object.entries(TASKS).flatMap(([id, move]): FollowUp[] => {
    const order = moveOrder(creature, id);
    const items = move.items?.(moveContext(play.stage, move, order));
    if (!items) return [{ label: moveName(id), move: order }];
    return items.map(({ _id, name }) => ({
      label: t("condition.from", { text: moveName(id), source: name }),
      move: { ...order, item: _id },
    }));
  });
}

export const aftermath: RuleModule = {
  id: "aftermath",
  default: false,
  tuning: { offersSearch: false },
  moves: TASKS,
  on: {
    forbidsMove: ({ order }) => (order.move === "searchField" ? why("inAftermathOnly") : undefined),
    aftermath(play, creature) {
      if (creature.kind !== "character" || isDead(creature)) return;
      for (const old of entriesOf(creature, "inAftermath")) play.expire(creature, old);
      play.addCondition(creature, "inAftermath", "combatEnd", { endsAt: play.stage.now + MINUTES * MINUTE });
      if (!conditionThat(creature, "incapacitates")) offerFollowUp(play, creature, "task", buttonsFor(play, creature));
    },
  },
};
