import { boons } from "../boons/module";
import { isUnconscious } from "../creature";
import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import { extraHurt } from "../modules/edit-by-hand";
import type { RuleModule } from "../ruleset";
import { affect, deliverPower } from "./deliver";
import { dropSpentPowers, endEarly, layPower, powerTurn, schedulePowerTurns } from "./lasting";
import { recharge, recoverInRest, scheduleRecharge } from "./recovery";
import { offerRider, RIDERS, riderTraits, ward } from "./riders";
import { usePower } from "./use";

/** Spells, and features and items that are used like them. */
const powers: RuleModule = {
  id: "powers",
  default: true,
  traits: RIDERS,
  reactions: [ward],
  on: {
    attackTraits: riderTraits,
    aimTaken: (play, attacker) => endEarly(play, attacker, "endsOnAttack"),
    afterDamage(play, creature) {
      endEarly(play, creature, "endsOnDamage");
      if (isUnconscious(creature)) endEarly(play, creature, "endsUnconscious");
    },
    turnStart: scheduleRecharge,
    turnEnd: schedulePowerTurns,
    rested: recoverInRest,
    settle: dropSpentPowers,
  },
};

export const POWERS_RULES: readonly RuleModule[] = [boons, powers];
export const POWERS_ACTIONS = [usePower] as Action[];
export const POWERS_STEPS = [extraHurt, deliverPower, affect, layPower, powerTurn, offerRider, recharge] as Procedure[];
