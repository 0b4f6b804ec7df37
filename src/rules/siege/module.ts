import { has } from "../creature";
import type { RuleModule } from "../ruleset";
import { t } from "../text";
import { isObject } from "./data";
import { burn } from "./impact";
import { noteWear, withstand } from "./objects";

/** What holds for any object, whichever rule gives it its figures. */
export const inanimate: RuleModule = {
  id: "inanimate",
  default: false,
  on: {
    hitPointsLost: noteWear,
    forbidsRest: (creature) => (isObject(creature) ? t("siege.isObject") : undefined),
    rollModifiers({ kind, creature, ability }, into) {
      if (kind === "save" && isObject(creature) && (ability === "str" || ability === "dex"))
        into.fails = t("siege.isObject");
    },
  },
};

export const siegeWeapons: RuleModule = {
  id: "siege-weapons",
  default: true,
  brings: [inanimate],
  on: {
    damageStage: withstand,
    turnStart(play, creature) {
      if (has(creature, "siegeBurning")) play.next(burn, { actor: creature.id });
    },
  },
};
