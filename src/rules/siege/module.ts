import { has } from "../creature";
import type { RuleModule } from "../ruleset";
import { t } from "../text";
import { isObject } from "./data";
import { burn } from "./impact";
import { speakOfThing, withstand } from "./objects";

export const siegeWeapons: RuleModule = {
  id: "siege-weapons",
  default: true,
  on: {
    damageStage: withstand,
    afterDamage: speakOfThing,
    settle: speakOfThing,
    forbidsRest: (creature) => (isObject(creature) ? t("siege.isObject") : undefined),
    rollModifiers({ kind, creature, ability }, into) {
      if (kind === "save" && isObject(creature) && (ability === "str" || ability === "dex"))
        into.fails = t("siege.isObject");
    },
    turnStart(play, creature) {
      if (has(creature, "siegeBurning")) play.next(burn, { actor: creature.id });
    },
  },
};
