import { hits } from "../core/strike";
import { type Piece, shieldStrength, wornArmor } from "../core/worn-armor";
import type { Creature } from "../creature";
import type { Reaction, RuleModule } from "../ruleset";
import { t } from "../text";

const AC_BONUS = 2;

function soundShield(creature: Creature): Piece | undefined {
  const { shield } = wornArmor(creature);
  return shield && shieldStrength(shield) > 0 ? shield : undefined;
}

const reaction: Reaction = {
  id: "raise-shield",

  offer(_play, defender, { melee, natural, total, ac }) {
    // No AC stops a natural 20.
    if (!melee || natural === 20 || !soundShield(defender)) return undefined;
    return t(hits(natural, total, ac + AC_BONUS) ? "shield.wouldHit" : "shield.wouldMiss");
  },

  take(play, defender) {
    const shield = soundShield(defender);
    if (!shield) return 0;
    play.addToItem(defender, shield._id, "wear", 1, "raiseShield");
    play.log?.say(
      defender,
      t(shieldStrength(shield) > 1 ? "shield.raised" : "shield.destroyed", { shield: shield.name }),
    );
    return AC_BONUS;
  },
};

export const raiseShield: RuleModule = { id: reaction.id, default: true, reactions: [reaction] };
