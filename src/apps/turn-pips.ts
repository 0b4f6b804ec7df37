import { conditionThat } from "../rules/core/conditions";
import { attacksLeft, hasSpent, TURN_COSTS } from "../rules/core/economy";
import type { Creature } from "../rules/creature";
import { t } from "../rules/text";
import { word } from "../words";

const ICONS = {
  action: "fa-circle",
  bonus: "fa-play",
  reaction: "fa-bolt",
  interaction: "fa-hand",
  movement: "fa-shoe-prints",
};

/** What a creature has left of its turn, for its sheet and its row in the tracker. */
export function turnPips(creature: Creature, costs: readonly (keyof typeof ICONS)[] = TURN_COSTS) {
  if (conditionThat(creature, "incapacitates")) return [];
  return costs.map((cost) => {
    const spent = hasSpent(creature, cost);
    const left = cost === "action" && spent ? attacksLeft(creature) : 0;
    const state = left > 0 ? t("turn.attacksLeft", { count: left }) : t(spent ? "turn.spent" : "turn.free");
    return {
      cost,
      icon: ICONS[cost],
      spent,
      left,
      name: word(`turn.${cost}`),
      label: word("turn.pip", { cost: t(`turn.${cost}`), state }),
    };
  });
}
