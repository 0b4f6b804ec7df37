import type { RuleModule } from "../../ruleset";
import { waxStrings } from "../rest/upkeep";
import { isLost, LEVEL_TRAITS, levelTraits } from "./effects";
import { isRuined, overwork } from "./levels";
import { ARMOR_WORK, WEAPON_WORK } from "./repair";
import { braceWithWeapon, sacrificeBlock, scorchWeapons, strain } from "./sacrifice";

export const weaponDegradation: RuleModule = {
  id: "weapon-degradation",
  default: true,
  traits: { ...LEVEL_TRAITS, strain },
  moves: WEAPON_WORK,
  reactions: [sacrificeBlock],
  on: {
    attackTraits(setup, into) {
      levelTraits(setup, into);
      into.push({ key: "strain", value: "" });
    },
    propertyLost: isLost,
    broken: isRuined,
    weaponUsed: overwork,
    rested: waxStrings,
    twistRoll: braceWithWeapon,
    afterDamage: scorchWeapons,
  },
};

export const armorDegradation: RuleModule = { id: "armor-degradation", default: true, moves: ARMOR_WORK };
