import { hits } from "../../core/strike";
import { has, isDead, mattersToTheStory, suffersWounds } from "../../creature";
import { rollD20 } from "../../dice/d20";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { INJURY_CARE } from "../healing/injury-care";
import { adoptInjuries, cureByMagic, injuryClocks } from "./course";
import { doomTurn } from "./doom";
import { INJURY_HOOKS, INJURY_MOVES, INJURY_TRAITS } from "./effects";
import { RESTING_HOOKS } from "./resting";
import { rollForTokens } from "./severity";
import { gainToken } from "./tokens";

export const injuries: RuleModule = {
  id: "injuries",
  default: true,
  traits: INJURY_TRAITS,
  moves: { ...INJURY_MOVES, ...INJURY_CARE },
  on: {
    ...INJURY_HOOKS,
    ...RESTING_HOOKS,
    settle: adoptInjuries,
    nextDue: injuryClocks,
    magicHealed: cureByMagic,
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
