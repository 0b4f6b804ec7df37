import { hasSpent } from "../rules/core/economy";
import { trackTurn } from "../rules/core/track-turn";
import { orNotice } from "../words";
import { start } from "./requests";
import { currentRoster, isCreature, viewOf } from "./snapshot";

/** Moving a token on its own turn marks its movement as used. The user who moved it asks, so it is asked once. */
export function registerMovement(): void {
  Hooks.on("updateToken", ({ actor }, changes, _options, userId) => {
    if (userId !== game.user.id || !("x" in changes || "y" in changes) || !isCreature(actor) || !game.users.activeGM)
      return;
    const combatant = currentRoster().get(actor.uuid);
    if (!combatant || combatant.parent?.combatant !== combatant || hasSpent(viewOf(actor), "movement")) return;
    void orNotice(() => start(trackTurn, { actor: actor.uuid, cost: "movement", spent: true }));
  });
}
