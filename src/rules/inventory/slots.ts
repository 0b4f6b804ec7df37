import type { Move, MoveContext } from "../core/moves";
import type { RuleModule } from "../ruleset";
import { t } from "../text";
import { roomOf, usesSlots } from "./arrangement";
import { isBodyArmor, isContainer } from "./bulk";
import { drawCosts } from "./draw";

/** Outside a fight nobody counts what it takes. */
function packedAway({ actor, rules }: MoveContext) {
  if (!actor.inCombat || !usesSlots(actor, rules.tuning)) return [];
  return [...roomOf(actor, rules.tuning).placements.values()]
    .filter(({ place }) => place === "stowed" || place === "other")
    .map(({ item }) => item)
    .filter((item) => item.system.quantity > 0 && !isBodyArmor(item) && !isContainer(item));
}

const digOutItem: Move = {
  costs: ["action"],
  items: packedAway,
  run(play, { actor, item, rules }) {
    if (!item) return;
    const isDeep = drawCosts(actor, item, rules).length > 1;
    play.removeCondition(actor, "rummaged", "drawn");
    if (isDeep) play.addCondition(actor, "rummaged", "drawn", { item: item._id, ends: "fightEnd" });
    else if (item.type === "weapon") play.patchItem(actor, item._id, { equipped: true, hiddenAt: 0 }, "drawn");
    else play.addCondition(actor, "atHand", "drawn", { item: item._id, ends: "nextTurnEnd" });
    play.log?.say(actor, t(isDeep ? "carry.rummages" : "carry.digsOut", { item: item.name }));
  },
};

export const inventorySlots: RuleModule = {
  id: "inventory-slots",
  default: true,
  tuning: { inventorySlots: true },
  moves: { digOutItem },
};
