import { isAtDeathsDoor, isOutCold } from "../../core/hit-points";
import { dropToZero, isSmothered } from "../../core/life";
import { why } from "../../core/moves";
import { isOvernight } from "../../core/rest";
import { type Creature, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import { rechecked } from "../../modules/healing/treatment";
import { injuryEffects } from "../../modules/injuries/module";
import type { Gauge, RuleModule } from "../../ruleset";
import { explained, t } from "../../text";
import { noting } from "../armor-points/notes";
import {
  bleed,
  bloodLossesOf,
  comingRound,
  isLosingBlood,
  offerRounds,
  stanchBloodLoss,
  stopBloodLoss,
} from "./blood-loss";
import { comeRound, criticalBody, criticalDamageOf, mend, takesCriticalDamage } from "./body";
import { ringClock } from "./ring";
import { LETHAL } from "./tables";

function gauges(creature: Creature): Gauge[] {
  if (isDead(creature) || !takesCriticalDamage(creature)) return [];
  const [value, losses] = [criticalDamageOf(creature), bloodLossesOf(creature).length];
  const damage: Gauge = {
    label: t("counter.criticalDamage"),
    value,
    max: explained([{ label: t("critical.part.lethal"), value: LETHAL }]),
    alarming: value > 0,
    ...(value > 0 && { note: t("critical.state.critical") }),
    ...(creature.system.attributes.hp.value === 0 && { counter: "criticalDamage" }),
  };
  return losses > 0 ? [damage, { label: t("status.losingBlood"), value: losses, alarming: true }] : [damage];
}

export const criticalDamage: RuleModule = {
  id: "critical-damage",
  default: false,
  excludes: ["wounds-and-vigor", "body-grit"],
  replaces: ["wounds", "injuries"],
  brings: [injuryEffects],
  vitality: {
    ...criticalBody,
    bloodLoss: { afflicts: (creature) => bloodLossesOf(creature).length > 0, move: "stanchBloodLoss" },
  },
  tuning: { regeneratesAtZero: true, bleedsAfterCombat: true },
  moves: rechecked({ stanchBloodLoss }),
  on: {
    gauges,
    read: noting("critical.note", { "periapt-of-wound-closure": "periapt", "ring-of-regeneration": "ring" }),
    turnStart(play, creature) {
      if (isSmothered(creature) && !isAtDeathsDoor(creature)) dropToZero(play, creature, false);
      bleed(play, creature);
    },
    turnEnd(play, creature, own) {
      if (own && isOutCold(creature)) play.next(comingRound, { actor: creature.id });
    },
    afterDamage: offerRounds,
    aftermath: offerRounds,
    // Outside a combat the save comes every few seconds, so any lapse of time brings a success.
    nextDue: (creature) => [
      ...(isOutCold(creature) && !creature.inCombat ? [{ at: 0, run: (play: Play) => comeRound(play, creature) }] : []),
      ...ringClock(creature),
    ],
    magicHealed: stopBloodLoss,
    steadied: stopBloodLoss,
    forbidsRest: (creature) => (isLosingBlood(creature) ? why("losingBlood") : undefined),
    restBegins(play, creature, rest) {
      if (criticalDamageOf(creature) === 0 || rest.healDice === 0) return;
      rest.healDice = 0;
      if (rest.day === 0) play.log?.say(creature, t("critical.noDice"), "warning");
    },
    rested(play, creature, { kind }) {
      if (isOvernight(kind) && criticalDamageOf(creature) > 0) mend(play, creature, 1, "rest");
    },
    statuses: (creature) => (isLosingBlood(creature) ? ["bleeding"] : []),
  },
};
