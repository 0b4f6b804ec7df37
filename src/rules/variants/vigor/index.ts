import { diedByTheRules, hitPoints, isAtDeathsDoor } from "../../core/hit-points";
import { why } from "../../core/moves";
import { type Creature, has, isDead, suffersWounds } from "../../creature";
import { rechecked } from "../../modules/healing/treatment";
import { injuryEffects } from "../../modules/injuries/module";
import type { Gauge, RuleModule, Vitality } from "../../ruleset";
import { t } from "../../text";
import type { Variant } from "../variant";
import { bleedingOf, bleedVigor, seepingClock, stanch, stanchDc, syncSeeping } from "./bleeding";
import { exertion, exertionTraits, offerExertion } from "./exertion";
import { finishOff, suffer } from "./harm";
import { dressWounds, heal, recoverInRest } from "./healing";
import { injuryCheck, strainAtDeathsDoor } from "./injury-check";
import { debilitatingAbove, maximumWounds, review, woundsLeft } from "./pool";

/** Vigor is the hit points. A creature that suffers no wounds has those alone. */
const vigorousBody: Vitality = {
  figures: () => null,
  suffer: (play, creature, blow) => (suffersWounds(creature) ? suffer : hitPoints.suffer)(play, creature, blow),
  heal: (play, creature, amount, magic) =>
    (suffersWounds(creature) ? heal : hitPoints.heal)(play, creature, amount, magic),

  keepsUp: suffersWounds,

  settle(play, creature) {
    if (!suffersWounds(creature) || creature.system.attributes.hp.value > 0) hitPoints.settle(play, creature);
    if (suffersWounds(creature)) review(play, creature);
    else play.removeCondition(creature, "reeling", "edited");
  },

  contradiction(creature) {
    if (!suffersWounds(creature) || !has(creature, "reeling")) return hitPoints.contradiction(creature);
    const isDown = isAtDeathsDoor(creature) || diedByTheRules(creature);
    return isDown ? t("conflict.reeling") : undefined;
  },
};

function gauges(creature: Creature): Gauge[] {
  if (!suffersWounds(creature)) return [];
  const [value, max, bleeding] = [woundsLeft(creature), maximumWounds(creature), bleedingOf(creature)];
  const points: Gauge = {
    label: t("vigor.points"),
    value,
    max,
    counter: "woundPoints",
    countsDown: true,
    alarming: value < max.total && !isDead(creature),
    note: has(creature, "reeling")
      ? t("vigor.door")
      : t("vigor.debilitatingNote", { above: debilitatingAbove(creature).total }),
  };
  if (bleeding === 0) return [points];
  const note = t("vigor.bleedsNote", { dc: stanchDc(creature) });
  return [points, { label: t("status.bleeding"), value: bleeding, counter: "freshWoundPoints", alarming: true, note }];
}

const woundsAndVigor: RuleModule = {
  id: "wounds-and-vigor",
  default: false,
  excludes: ["critical-damage", "body-grit"],
  replaces: ["wounds", "injuries"],
  brings: [injuryEffects],
  vitality: vigorousBody,
  tuning: { bleedsAfterCombat: true },
  traits: { exertion },
  moves: rechecked({ stanch, dressWounds }),
  on: {
    gauges,
    attackTraits: exertionTraits,
    rollModifiers: offerExertion,
    beforeAction: strainAtDeathsDoor,
    beforeDamage: finishOff,
    turnStart(play, creature) {
      if (bleedingOf(creature) > 0) play.next(bleedVigor, { actor: creature.id });
    },
    combatEnd: syncSeeping,
    settle: syncSeeping,
    nextDue: seepingClock,
    forbidsMove: ({ order }) => (order.move === "firstAid" ? why("noOpenWoundsHere") : undefined),
    forbidsRest: (creature, kind) => (kind !== "breather" && bleedingOf(creature) > 0 ? why("stanchFirst") : undefined),
    rested: recoverInRest,
    statuses: (creature) => (bleedingOf(creature) > 0 ? ["bleeding"] : []),
  },
};

export const VIGOR: Variant = {
  rules: [woundsAndVigor],
  actions: [],
  steps: [injuryCheck, bleedVigor],
  preset: { [woundsAndVigor.id]: true },
};
