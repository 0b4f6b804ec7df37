import { hits } from "../../core/strike";
import { type Creature, has, isDead, mattersToTheStory, suffersWounds } from "../../creature";
import { rollD20 } from "../../dice/d20";
import type { Play } from "../../engine/play";
import type { RuleModule, Trauma } from "../../ruleset";
import { t } from "../../text";
import type { DamageType } from "../../vocabulary";
import { doomTurn } from "./doom";
import { rollForTokens } from "./severity";

export function gainToken(play: Play, creature: Creature, type: DamageType, cause: Trauma | "edited"): void {
  if (!suffersWounds(creature)) return;
  const mild = cause === "wounds" || cause === "bledOut";
  const { exhaustion } = creature.system.attributes;
  const secret = play.log?.secret ?? false;
  play.insert(creature, "tokens", { id: play.stage.newId(), type, mild, exhaustion, secret }, cause);
  play.log?.say(creature, t("token.gained", { type: t(`damageType.${type}`), cause: t(`reason.${cause}`) }), "grave", {
    offer: "tokens",
  });
}

export const injuries: RuleModule = {
  id: "injuries",
  default: true,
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
