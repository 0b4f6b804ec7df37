import { isImmune, mark } from "../../core/conditions";
import { provoke } from "../../core/follow-up";
import type { Move, MoveContext } from "../../core/moves";
import { has } from "../../creature";
import { findAll } from "../../engine/find";
import type { Play, Procedure } from "../../engine/play";
import { MOVEMENT } from "../../modules/actions/movement";
import type { PowerPlan } from "../../powers/plan";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { SIZES } from "../../vocabulary";
import {
  hindrances,
  isSlowed,
  isSlowedOtherwise,
  isUnderSlow,
  SLOWED,
  WOUNDED,
  wounded,
  woundedLevels,
} from "./hindrances";
import { isWounded, stumble } from "./hurt";
import { fallAsleep, rouse } from "./sleep";
import { costOfStrain } from "./strain";

const TERROR_MARGIN = -10;

export const slowTurn: Procedure<{ actor: string }> = {
  kind: "slowTurn",
  consequence: true,
  run: (play, { actor }) => mark(play, play.creature(actor), "slowed", { ends: "turnEnd" }),
};

function fumblesGestures(play: Play, { user, item }: PowerPlan): boolean {
  if (item.type !== "spell" || !item.system.components.includes("somatic") || !isSlowed(user)) return false;
  const total = play.rollTotal({ key: "slowed", actor: user.id, label: SLOWED, count: 1, faces: 4 });
  const fails = total === 1;
  play.log?.say(user, t(fails ? "oldSchool.spellFails" : "oldSchool.spellHolds"), fails ? "bad" : "aside", { total });
  return fails;
}

function leaveOpen(play: Play, { actor, order }: MoveContext): void {
  if (!actor.inCombat) return;
  if (!has(actor, "onHeels")) mark(play, actor, "onHeels");
  for (const foe of findAll(play.stage, order.threats)) provoke(play, foe, actor);
}

const [stand, pickUp] = [MOVEMENT.stand as Move, MOVEMENT.pickUp as Move];

const MOVES: Record<string, Move> = {
  stand: {
    ...stand,
    hint: "oldSchool.standHint",
    run(play, context) {
      const { actor } = context;
      play.removeCondition(actor, "prone", "stood");
      play.log?.say(actor, t("oldSchool.stands", { feet: 5 * (SIZES.indexOf(actor.system.traits.size) + 1) }), "good");
      leaveOpen(play, context);
    },
  },
  pickUp: {
    ...pickUp,
    threats: true,
    run(play, context) {
      pickUp.run(play, context);
      leaveOpen(play, context);
    },
  },
  succumb: {
    costs: [],
    whilePinned: true,
    variants: ({ actor }) => ["slowed", "terrified", "asleep"].filter((key) => !has(actor, key)),
    variantGroup: "status",
    run: (play, { actor, variant }) => (variant === "asleep" ? fallAsleep(play, actor) : mark(play, actor, variant)),
  },
  rouse,
};

export const conditions: RuleModule = {
  id: "conditions",
  default: false,
  brings: [hindrances],
  moves: MOVES,
  on: {
    gauges(creature) {
      const value = woundedLevels(creature);
      return value > 0 ? [{ label: WOUNDED, value, note: costOfStrain(value), alarming: true }] : [];
    },
    hitPointsLost(play, creature, before) {
      const { value } = creature.system.attributes.hp;
      if (value < before) stumble(play, creature);
      if (value > 0 && isWounded(creature) && !isWounded(creature, before)) play.log?.say(creature, WOUNDED, "bad");
    },
    saveFailed(play, creature, against, roll) {
      if (
        against.includes("fear") &&
        roll &&
        roll.margin <= TERROR_MARGIN &&
        !has(creature, "terrified") &&
        !isImmune(creature, "frightened")
      )
        mark(play, creature, "terrified");
    },
    turnStart(play, creature) {
      if (isUnderSlow(creature) && !has(creature, "slowed")) play.next(slowTurn, { actor: creature.id });
    },
    spoilsPower: fumblesGestures,
    attackTraits: wounded.attackTraits,
    rollModifiers(context, into) {
      wounded.rollModifiers(context, into);
      if (context.kind === "save" && context.ability === "dex" && isSlowedOtherwise(context.creature))
        into.parts.push({ label: SLOWED, value: -2 });
    },
  },
};
