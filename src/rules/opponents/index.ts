import { has } from "../creature";
import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";
import { closeOpening, legendaryAction, openAfterTurn, useOpening } from "./legendary-actions";
import { ignoreHindrances, resist, resistAfterwards, steel, steeledAttack, unsteel } from "./legendary-reactions";
import { regenerate, scheduleRegeneration, sear } from "./regeneration";

/** What only monsters do. */
const opponents: RuleModule = {
  id: "opponents",
  default: true,
  traits: { steeled: steeledAttack },
  on: {
    averts: resist,
    avertsAfterwards: resistAfterwards,
    deathSaveFails: (play, creature) => resistAfterwards(play, creature, "death"),
    afterDamage: sear,
    turnStart: scheduleRegeneration,
    turnEnd(play, creature, own) {
      unsteel(play, creature);
      openAfterTurn(play, creature, own);
    },
    beforeAction(play, creature) {
      if (creature.place?.current) closeOpening(play, creature);
      return true;
    },
    powerUsed(play, plan) {
      useOpening(play, plan);
      steel(play, plan);
    },
    // These two points come after every rule's `rollModifiers`, so no source of disadvantage is missed.
    twistRoll: (play, context, into) => ignoreHindrances(context, into, play.rules),
    attackTraits({ attacker }, into) {
      if (has(attacker, "steeled")) into.push({ key: "steeled", value: "" });
    },
  },
};

export const OPPONENTS_RULES: readonly RuleModule[] = [opponents];
export const OPPONENTS_ACTIONS = [legendaryAction] as Action[];
export const OPPONENTS_STEPS = [regenerate] as Procedure[];
