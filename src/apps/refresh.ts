import { isRequest } from "../referee/cards";
import { PARTY_CHANGED } from "../referee/party";
import { everyCreature } from "../referee/snapshot";
import { RULES_CHANGED } from "../settings";
import { refreshCards } from "./cards/card-element";
import { CreatureSheet } from "./sheets/creature-sheet";
import { GritItemSheet } from "./sheets/item-sheet";
import { PartySheet } from "./world/party-sheet";

const SETTLE_MILLISECONDS = 30;

/** Buttons and tracker marks follow documents that Foundry would not redraw them for. */
export function registerRefreshing(): void {
  const refresh = foundry.utils.debounce(() => {
    refreshCards();
    void ui.combat.render();
    for (const app of foundry.applications.instances.values()) {
      if (app instanceof CreatureSheet || app instanceof GritItemSheet) app.refreshOffers();
      if (app instanceof PartySheet && app.rendered) void app.render();
    }
  }, SETTLE_MILLISECONDS);

  const hooks = [
    "updateActor",
    "updateChatMessage",
    "deleteChatMessage",
    "updateCombat",
    "deleteCombat",
    "userConnected",
    "createItem",
    "updateItem",
    "deleteItem",
    "updateCombatant",
    "updateWorldTime",
    PARTY_CHANGED,
  ] as const;
  for (const hook of hooks) Hooks.on(hook, () => refresh());
  Hooks.on("createChatMessage", (message) => {
    if (isRequest(message) && !game.users.activeGM) refreshCards(message.system.card);
    refresh();
  });
  Hooks.on(RULES_CHANGED, () => {
    for (const actor of everyCreature()) {
      actor.reset();
      actor.render();
    }
    refresh();
  });
}
