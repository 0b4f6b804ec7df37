import * as v from "valibot";
import { defineAction, reference } from "../engine/action";
import { t } from "../text";
import { giveBack, hasSpent, spend, TURN_COSTS } from "./economy";

/** For what the system does not see, such as moving with no map or opening a door. */
export const trackTurn = defineAction({
  kind: "trackTurn",
  askedBy: "owner",
  schema: v.object({ actor: reference, cost: v.picklist(TURN_COSTS), spent: v.boolean() }),
  title: ({ cost }) => t(`cost.${cost}`),
  run(play, { actor, cost, spent }) {
    const creature = play.creature(actor);
    if (spent && !hasSpent(creature, cost)) spend(play, creature, cost);
    if (!spent) giveBack(play, creature, cost);
  },
});
