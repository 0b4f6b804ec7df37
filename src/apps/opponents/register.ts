import { isCreature } from "../../referee/actors";
import { OPENING } from "../../rules/opponents/marks";

/** The tracker shows a creature's owner the legendary actions that it can take after the turn just ended. */
export function registerOpponents(): void {
  Hooks.on("renderCombatTracker", async (tracker, element) => {
    for (const row of element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
      const actor = tracker.viewed?.combatants.get(row.dataset.combatantId ?? "")?.actor;
      const isOpen = isCreature(actor) && actor.isOwner && actor.system.conditions.some(({ key }) => key === OPENING);
      const offer = isOpen && (await (await import("./legendary-row")).offerRow(actor));
      row.querySelector(".gg-legendary")?.remove();
      if (offer) row.querySelector(".token-name")?.append(offer);
    }
  });
}
