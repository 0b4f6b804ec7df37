import type { RuleModule } from "../ruleset";
import { boonsInAttack, boonTraits, hastened } from "./attacks";
import { calmIfWhole, riskBerserk } from "./berserk";
import { boonArmor, boonSpeed, deflection, holdOn, protect, uncannyDodge } from "./defenses";
import { endTurnOfHeads, headGauges, hewHeads } from "./heads";
import { keepKnitting, knittingClock } from "./knitting";
import { boonModifiers } from "./rolls";
import { shiftsBonus } from "./shifting";

/** What features, worn magic and running spells do by themselves. */
export const boons: RuleModule = {
  id: "boons",
  default: true,
  traits: { boons: boonsInAttack, hastened, shiftsBonus },
  reactions: [uncannyDodge, deflection],
  on: {
    rollModifiers: boonModifiers,
    attackTraits: boonTraits,
    armorClass: boonArmor,
    slowing: boonSpeed,
    intercept: protect,
    holdsOn: holdOn,
    gauges: headGauges,
    afterDamage: hewHeads,
    turnStart: riskBerserk,
    turnEnd: endTurnOfHeads,
    nextDue: knittingClock,
    dyingChanged: keepKnitting,
    settle(play, creature) {
      keepKnitting(play, creature);
      calmIfWhole(play, creature);
    },
  },
};
