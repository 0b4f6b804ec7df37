import { conditionThat, mark } from "../../core/conditions";
import { contest } from "../../core/contest";
import { isInBothHands } from "../../core/hands";
import { breakGrapples, heldBy } from "../../core/holds";
import { type Move, type MoveContext, why } from "../../core/moves";
import { sizeEdges, sizeGap } from "../../core/trait-tools";
import { weaponOf } from "../../core/weapon";
import { type Creature, has } from "../../creature";
import type { Play } from "../../engine/play";
import type { Edge } from "../../engine/record";
import { DISARMING, knockAway } from "../../modules/actions/disarming";
import { canMove, MOVEMENT } from "../../modules/actions/movement";
import { tooBigToShove } from "../../modules/actions/shoving";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";

const MIGHT_OR_AGILITY = ["ath", "acr"] as const;
const CLIMBING = "climbingFoe";

function passThrough(id: "overrun" | "tumble", skill: "ath" | "acr"): Move {
  return {
    ...(MOVEMENT[id] as Move),
    hint: `workshop.hint.${id}`,
    run(play, context) {
      const { actor, target } = context;
      const edges = id === "overrun" ? sizeEdges(actor, target) : [];
      const { success } = contest(play, context, { using: [skill], edges }, [skill]);
      play.log?.say(actor, t(success ? "workshop.through" : "movement.blocked"), success ? "good" : "bad");
    },
  };
}

const disarm: Move = {
  ...(DISARMING.disarm as Move),
  hint: "workshop.hint.disarm",
  costs: ["attack"],
  run(play, context) {
    const { actor, target, item, rules, order, weapon = weaponOf(actor, "unarmed", rules) } = context;
    if (!item) return;
    const isGripped = item.type === "weapon" && isInBothHands(target, item, rules);
    const edges: Edge[] = isGripped ? [{ label: t("workshop.bothHands"), sign: -1 }] : [];
    if (
      !order.sure &&
      !contest(play, context, { using: weapon, edges }, MIGHT_OR_AGILITY, sizeEdges(target, actor)).success
    )
      return;
    knockAway(play, context, item);
  },
};

const shoveAside: Move = {
  costs: ["attack"],
  target: "other",
  inClose: true,
  forbids: tooBigToShove,
  run(play, context) {
    const edges: Edge[] = [{ label: t("move.shoveAside.name"), sign: -1 }];
    if (!contest(play, context, { using: ["ath"], tags: ["footing"], edges }, MIGHT_OR_AGILITY).success) return;
    play.log?.say(context.target, t("workshop.shovedAside"), "bad");
    breakGrapples(play, context.target);
  },
};

function comeOff(play: Play, climber: Creature): void {
  play.removeCondition(climber, CLIMBING, "released");
  play.log?.say(climber, t("workshop.comesOff"));
}

function climbRefusal(context: MoveContext) {
  if (has(context.actor, CLIMBING)) return why("alreadyClimbing");
  return sizeGap(context.target, context.actor) < 2 ? why("notBigEnough") : canMove(context);
}

const MOVES: Record<string, Move> = {
  overrun: passThrough("overrun", "ath"),
  tumble: passThrough("tumble", "acr"),
  disarm,
  shoveAside,
  climbOn: {
    costs: ["action"],
    target: "other",
    inClose: true,
    forbids: climbRefusal,
    run(play, context) {
      const { actor, target } = context;
      if (contest(play, context, { using: MIGHT_OR_AGILITY }, ["acr"]).success)
        mark(play, actor, CLIMBING, { ends: "fightEnd", other: target.id }, target.name);
    },
  },
  climbOff: {
    costs: [],
    forbids: ({ actor }) => (has(actor, CLIMBING) ? undefined : why("notClimbing")),
    run: (play, { actor }) => comeOff(play, actor),
  },
  dislodge: {
    costs: ["action"],
    target: "other",
    forbids: ({ actor, target }) =>
      heldBy(target, actor, CLIMBING) ? undefined : why("notOnIt", { name: target.name }),
    run(play, context) {
      if (contest(play, context, { using: ["ath"] }, MIGHT_OR_AGILITY).success) comeOff(play, context.target);
    },
  },
};

export const actionOptions: RuleModule = {
  id: "action-options",
  default: false,
  moves: MOVES,
  on: {
    rollModifiers({ kind, creature, other }, into) {
      if (kind === "attack" && other && heldBy(creature, other, CLIMBING))
        into.edges.push({ label: t(`status.${CLIMBING}`), sign: 1 });
    },
    settle(play, creature) {
      if (has(creature, CLIMBING) && conditionThat(creature, "incapacitates")) comeOff(play, creature);
    },
  },
};
