import { hits } from "../../core/strike";
import { has, isDead, mattersToTheStory, suffersWounds } from "../../creature";
import { rollD20 } from "../../dice/d20";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { INJURY_CARE } from "../healing/injury-care";
import { cureByMagic, injuryClocks, settleInjuries, snapOut } from "./course";
import { doomTurn } from "./doom";
import { INJURY_HOOKS, INJURY_MOVES, INJURY_TRAITS, rattle } from "./effects";
import { RESTING_HOOKS } from "./resting";
import { rollForTokens } from "./severity";
import { gainToken } from "./tokens";
import { heldLevels } from "./toll";

/** What an injury does and how it heals, whichever rule dealt it. */
export const injuryEffects: RuleModule = {
  id: "injury-effects",
  default: false,
  traits: INJURY_TRAITS,
  moves: { ...INJURY_MOVES, ...INJURY_CARE },
  on: {
    ...INJURY_HOOKS,
    ...RESTING_HOOKS,
    settle: settleInjuries,
    lockedExhaustion: (creature) => heldLevels(creature).length,
    nextDue: injuryClocks,
    magicHealed: cureByMagic,

    afterDamage(play, creature) {
      snapOut(play, creature);
      rattle(play, creature);
    },
  },
};

export const injuries: RuleModule = {
  id: "injuries",
  default: true,
  brings: [injuryEffects],
  on: {
    trauma: gainToken,

    confirmCritical(play, { actor, target, parts, edges, ac }) {
      const defender = play.creature(target);
      if (!suffersWounds(defender)) return false;
      const label = t("roll.confirmCritical");
      const roll = rollD20(play, { key: "confirm", actor, label, parts, edges, shared: true });
      const confirmed = hits(roll.natural, roll.total, ac);
      play.log?.explain(play.stage.find(actor) ?? null, roll.sum());
      play.log?.say(
        defender,
        t(confirmed ? "attack.confirmed" : "attack.unconfirmed"),
        confirmed ? "grave" : undefined,
        { total: roll.total },
      );
      return confirmed;
    },

    turnStart(play, creature) {
      if (has(creature, "doomed")) play.next(doomTurn, { actor: creature.id });
    },

    aftermath(play, creature, exhaustion) {
      const spared = has(creature, "stable");
      if (!isDead(creature) && (mattersToTheStory(creature) || spared))
        return rollForTokens(play, creature, exhaustion);
      for (const token of [...creature.system.injuryTokens]) play.remove(creature, "tokens", token, "combatEnd");
    },

    statuses: (creature) => (has(creature, "doomed") ? ["doomed"] : []),
  },
};
