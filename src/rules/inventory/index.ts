import type { Action } from "../engine/action";
import type { Procedure } from "../engine/play";
import type { RuleModule } from "../ruleset";
import { realisticEncumbrance } from "./encumbrance";
import { windLoadClock } from "./fatigue";
import { holdWeight } from "./feats";
import { adjustPurse, handOver, splitCoins, stackItems } from "./giving";
import { askToLoot, endConsentOnWaking, loot, lootOwn, offerLoot, pointOutBody } from "./loot";
import { inventorySlots } from "./slots";

export const INVENTORY_RULES: readonly RuleModule[] = [inventorySlots, realisticEncumbrance];
export const INVENTORY_ACTIONS = [handOver, splitCoins, adjustPurse, stackItems, loot, lootOwn, askToLoot] as Action[];
export const INVENTORY_STEPS = [holdWeight] as Procedure[];

/** What can be done with belongings whatever rules are on. */
export const everyday: RuleModule = {
  id: "everyday",
  default: true,
  on: {
    hitPointsLost: offerLoot,
    afterDamage: offerLoot,
    dyingChanged: offerLoot,
    aftermath: pointOutBody,
    settle(play, creature) {
      endConsentOnWaking(play, creature);
      // Also with its rule off, so that the hours until it is switched on again count for nothing.
      windLoadClock(play, creature);
    },
  },
};
