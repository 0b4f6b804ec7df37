import { carriedShield } from "../core/hands";
import { hits } from "../core/strike";
import { shieldStrength } from "../core/worn-armor";
import type { Reaction, RuleModule } from "../ruleset";
import { t } from "../text";
import { mendShields } from "./rest/upkeep";

const AC_BONUS = 2;

const reaction: Reaction = {
  id: "raiseShield",
  option: "raiseShield",

  offer(_play, defender, { swing: { melee, natural, total, ac, sure } }) {
    const shield = carriedShield(defender);
    // Only a magical shield can be put in the way of a natural 20.
    if (!melee || sure || !shield || (natural === 20 && shield.system.magicBonus === 0)) return undefined;
    return t(hits(Math.min(natural, 19), total, ac + AC_BONUS) ? "shield.wouldHit" : "shield.wouldMiss");
  },

  take(play, defender, { swing }) {
    const carried = carriedShield(defender);
    // It may be off the arm by the time that the attack is amended.
    const shield = play.recall(
      "shield",
      carried ? { _id: carried._id, name: carried.name, strength: shieldStrength(carried) } : null,
    );
    if (!shield) return;
    play.addToItem(defender, shield._id, "wear", 1, "raiseShield");
    play.log?.say(defender, t(shield.strength > 1 ? "shield.raised" : "shield.destroyed", { shield: shield.name }));
    swing.ac += AC_BONUS;
    if (swing.total < swing.ac) swing.fails = shield.name;
  },
};

export const raiseShield: RuleModule = {
  id: "raise-shield",
  default: true,
  reactions: [reaction],
  on: { rested: mendShields },
};
