import type { RuleModule } from "../ruleset";
import { boonsInAttack, boonTraits, hastened } from "./attacks";
import { boonArmor, boonSpeed, deflection, holdOn, protect, uncannyDodge } from "./defenses";
import { boonModifiers } from "./rolls";

/** What features, worn magic and running spells do by themselves. */
export const boons: RuleModule = {
  id: "boons",
  default: true,
  traits: { boons: boonsInAttack, hastened },
  reactions: [uncannyDodge, deflection],
  on: {
    rollModifiers: boonModifiers,
    attackTraits: boonTraits,
    armorClass: boonArmor,
    slowing: boonSpeed,
    intercept: protect,
    holdsOn: holdOn,
  },
};
