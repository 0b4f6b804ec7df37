import { condition } from "../../creature";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";
import { FIRST_AID } from "./first-aid";
import { removeFragments } from "./fragments";
import { REFILLS } from "./kits";
import { healingMagic, offerToCloseWounds } from "./magic";
import { rechecked } from "./treatment";

export const healing: RuleModule = {
  id: "healing",
  default: true,
  moves: rechecked({ ...FIRST_AID, removeFragments, ...REFILLS, healingMagic }),
  on: {
    magicHealed: offerToCloseWounds,
    extraDamage(play, creature, type, amount) {
      const antitoxin = type === "poison" && amount > 0 ? condition(creature, "antitoxin") : undefined;
      if (!antitoxin || creature.system.traits.dr.value.includes("poison")) return [];
      play.expire(creature, antitoxin);
      return [{ label: t("status.antitoxin"), value: -Math.ceil(amount / 2) }];
    },
  },
};
