import { withRules } from "../documents/on-demand";
import { hasSpent } from "../rules/core/economy";
import { currentRoster, isCreature, viewOf } from "./actors";

/** Moving a token on its own turn marks its movement as used. The user who moved it asks, so it is asked once. */
export function registerMovement(): void {
  Hooks.on("updateToken", ({ actor }, changes, _options, userId) => {
    if (userId !== game.user.id || !("x" in changes || "y" in changes) || !isCreature(actor) || !game.users.activeGM)
      return;
    const combatant = currentRoster().get(actor.uuid);
    if (!combatant || combatant.parent?.combatant !== combatant || hasSpent(viewOf(actor), "movement")) return;
    void withRules(({ noteMovement }) => noteMovement(actor));
  });
}
