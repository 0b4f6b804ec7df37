import { has } from "../../creature";
import type { RuleModule } from "../../ruleset";
import { t } from "../../text";

/** One who holds another moves at half speed. */
export const dragging: RuleModule = {
  id: "dragging",
  default: false,
  on: {
    slowing: (creature) =>
      creature.system.conditions.some(({ key, item }) => key === "holding" && !item) && !has(creature, "dragsFreely")
        ? [{ label: t("status.holding"), by: "half" }]
        : [],
  },
};
