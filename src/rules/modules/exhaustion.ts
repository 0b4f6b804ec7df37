import { hitDiceLeft } from "../core/body";
import { gainExhaustion, gainSoftExhaustion, SOFT_LIMIT } from "../core/exhaustion";
import { wielded } from "../core/hands";
import { type Move, type MoveContext, why } from "../core/moves";
import { saveAgainst } from "../core/saves";
import { wornPieces } from "../core/worn-armor";
import { type Creature, condition } from "../creature";
import type { Play, Procedure } from "../engine/play";
import { findProperty } from "../items";
import type { RuleModule } from "../ruleset";
import { t } from "../text";
import type { Skill } from "../vocabulary";

/** By the level that would be reached. */
const IGNORE_DC: Record<number, number> = { 3: 15, 4: 18, 5: 20, 6: 25 };
const MAX_MENTAL = 3;

/** "unavoidable" is a level that simply comes. The others are efforts, which the body may refuse. */
function effort(
  kinds: readonly string[],
  levelAfter: (context: MoveContext) => number,
  tire: (play: Play, context: MoveContext) => void,
): Move {
  return {
    costs: [],
    variants: () => kinds,
    run(play, context) {
      const dc = context.variant === "unavoidable" ? undefined : IGNORE_DC[levelAfter(context)];
      if (dc && saveAgainst(play, context.actor, dc, { label: t("exhaustion.ignore"), press: true }) < 0) {
        return play.log?.say(context.actor, t("exhaustion.balks"), "bad");
      }
      tire(play, context);
    },
  };
}

function levelAfterEffort({ actor, variant }: MoveContext): number {
  const level = actor.system.attributes.exhaustion;
  return variant === "softEffort" && level >= SOFT_LIMIT && hitDiceLeft(actor) > 0 ? 0 : level + 1;
}

export const expandedExhaustion: RuleModule = {
  id: "expanded-exhaustion",
  default: true,
  moves: {
    exert: effort(["softEffort", "heavyEffort", "unavoidable"], levelAfterEffort, (play, { actor, variant }) => {
      (variant === "softEffort" ? gainSoftExhaustion : gainExhaustion)(play, actor, "effort");
    }),
  },
};

export const mentalExhaustion: RuleModule = {
  id: "mental-exhaustion",
  default: false,
  moves: {
    study: {
      ...effort(
        ["softEffort", "unavoidable"],
        ({ actor }) => actor.system.attributes.mentalExhaustion + 1,
        (play, { actor }) => {
          play.add(actor, "mental", 1, "effort");
          play.log?.say(actor, t(`exhaustion.mental${actor.system.attributes.mentalExhaustion}`), "bad");
        },
      ),
      forbids: ({ actor }) => (actor.system.attributes.mentalExhaustion >= MAX_MENTAL ? why("mindSpent") : undefined),
    },
  },
  on: {
    rollModifiers({ kind, ability, creature }, into) {
      const level = creature.system.attributes.mentalExhaustion;
      const isMental = ability === "int" || ability === "wis" || ability === "cha";
      if (isMental && level >= { check: 1, save: MAX_MENTAL, attack: Infinity }[kind])
        into.edges.push({ label: t("edge.mental", { level }), sign: -1 });
    },
  },
};

export function roundsUntilTired(creature: Creature): number {
  const heavy = wielded(creature).filter(({ system }) => findProperty(system, "heavy"));
  const awkward = wornPieces(creature).filter(
    ({ system }) => findProperty(system, "bulky") ?? findProperty(system, "cumbersome"),
  );
  return Math.max(1, creature.system.abilities.con.value - 2 * (heavy.length + awkward.length));
}

/** The mark counts the rounds fought since the last level or the last breather, across combats. */
export const countRound: Procedure<{ actor: string }> = {
  kind: "countRound",
  consequence: true,
  run(play, { actor }) {
    const creature = play.creature(actor);
    const tally = condition(creature, "fatigue");
    const fought = (tally?.count ?? 0) + 1;
    const count = fought < roundsUntilTired(creature) ? fought : 0;
    if (tally) play.tick(creature, tally, { count });
    else play.addCondition(creature, "fatigue", "turn", { count });
    if (count === 0) gainSoftExhaustion(play, creature, "fatigue");
  },
};

export const combatFatigue: RuleModule = {
  id: "combat-fatigue",
  default: false,
  on: {
    turnEnd(play, creature, own) {
      if (own && creature.system.attributes.hp.value > 0) play.next(countRound, { actor: creature.id });
    },
    rested(play, creature) {
      play.expireCondition(creature, "fatigue");
    },
  },
};

const STRAINED_SKILLS: readonly Skill[] = ["inv", "ins", "prc", "prf", "per"];
const isStressed = (creature: Creature) =>
  creature.kind === "character" && creature.system.details.level > 0 && hitDiceLeft(creature) === 0;

export const combatStress: RuleModule = {
  id: "combat-stress",
  default: false,
  on: {
    rollModifiers({ kind, skill, creature }, into) {
      if (kind !== "check" || !skill || !STRAINED_SKILLS.includes(skill) || !isStressed(creature)) return;
      into.dice = [...(into.dice ?? []), { label: t("status.stressed"), faces: 4, sign: creature.inCombat ? 1 : -1 }];
    },
    statuses: (creature) => (isStressed(creature) ? ["stressed"] : []),
  },
};
