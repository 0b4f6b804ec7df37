import { field } from "../../form";
import type { RuleView } from "../../rule-views";
import { bodyFields, calledShotFields } from "./fields";
import { locationsContext } from "./panel";

export const ARMOR_POINTS_VIEWS: Record<string, RuleView> = {
  "armor-points": {
    attackFields: calledShotFields,
    damageFields: () => [field("check", "ignoresArmor", "ignoresArmor", false)],
    bodyFields,
    armorContext: (creature, rules) => ({ points: locationsContext(creature, rules) }),
  },
};
