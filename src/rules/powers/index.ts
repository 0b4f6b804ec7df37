import { goBerserk } from "../boons/berserk";
import { regrowHeads } from "../boons/heads";
import { boons } from "../boons/module";
import { takeHealing } from "../core/healing";
import { isUnconscious } from "../creature";
import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import { extraHurt } from "../modules/edit-by-hand";
import type { RuleModule } from "../ruleset";
import { affect, deliverPower, seize, wardOff } from "./deliver";
import { endIfIdle, keepRaging } from "./idle";
import { dropSpentPowers, endEarly, layPower, powerTurn, schedulePowerTurns } from "./lasting";
import { recharge, recoverInRest, scheduleRecharge } from "./recovery";
import { offerRider, RIDERS, riderTraits } from "./riders";
import { rust } from "./rust";
import { regainSlots, tradeSlots } from "./slot-work";
import { usePower } from "./use";
import { meetLateWards, salvo, ward } from "./wards";

/** Spells, and features and items that are used like them. */
const powers: RuleModule = {
  id: "powers",
  default: true,
  traits: { ...RIDERS, salvo },
  reactions: [ward],
  on: {
    attackTraits: riderTraits,
    intercept: meetLateWards,
    aimTaken(play, attacker) {
      endEarly(play, attacker, "endsOnAttack");
      keepRaging(play, attacker);
    },
    afterDamage(play, creature, { amount, hit: { drainedBy } }) {
      if (drainedBy && play.stage.find(drainedBy))
        play.next(takeHealing, { actor: drainedBy, amount, temporary: false });
      endEarly(play, creature, "endsOnDamage");
      keepRaging(play, creature);
      if (isUnconscious(creature)) endEarly(play, creature, "endsUnconscious");
    },
    turnStart(play, creature) {
      dropSpentPowers(play, creature);
      scheduleRecharge(play, creature);
    },
    turnEnd(play, creature, own) {
      if (!own) return;
      endIfIdle(play, creature);
      schedulePowerTurns(play, creature);
    },
    rested: recoverInRest,
    settle: dropSpentPowers,
  },
};

export const POWERS_RULES: readonly RuleModule[] = [boons, powers];
export const POWERS_ACTIONS = [usePower] as Action[];
export const POWERS_STEPS = [
  extraHurt,
  deliverPower,
  affect,
  layPower,
  seize,
  powerTurn,
  offerRider,
  recharge,
  wardOff,
  regainSlots,
  tradeSlots,
  rust,
  regrowHeads,
  goBerserk,
] as Procedure[];
