import { everyCreature } from "../referee/actors";
import type { RequestMessage } from "../referee/cards";
import { PARTY_CHANGED } from "../referee/party";
import { RULES_CHANGED } from "../settings";
import { CreatureSheet } from "./sheets/creature-sheet";
import { GritItemSheet } from "./sheets/item-sheet";
import { trackerMarks } from "./tracker";
import { PartySheet } from "./world/party-sheet";

const SETTLE_MILLISECONDS = 30;

async function refreshCards(alsoCheck?: string): Promise<void> {
  if (game.messages.some(({ type }) => type === "card")) (await import("./cards/card-element")).refreshCards(alsoCheck);
}

/** Buttons and tracker marks follow documents that Foundry would not redraw them for. */
export function registerRefreshing(): void {
  const redraw = foundry.utils.debounce(() => {
    void refreshCards();
    if (trackerMarks.areStale) void ui.combat.render();
    for (const app of foundry.applications.instances.values()) {
      if (app instanceof CreatureSheet || app instanceof GritItemSheet) void app.refreshOffers();
      if (app instanceof PartySheet && app.rendered) void app.render();
    }
  }, SETTLE_MILLISECONDS);
  const refresh = () => {
    trackerMarks.areStale = true;
    redraw();
  };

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
  for (const hook of hooks) Hooks.on(hook, refresh);
  Hooks.on("createChatMessage", (message) => {
    if (message.type === "request" && !game.users.activeGM) void refreshCards((message as RequestMessage).system.card);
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
