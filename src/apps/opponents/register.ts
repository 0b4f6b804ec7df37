import { renderTemplate } from "../../foundry/applications";
import { type CreatureActor, isCreature, snapshotStage } from "../../referee/snapshot";
import { legendaryOffer, OPENING } from "../../rules/opponents/legendary-actions";
import { once } from "../once";

async function offerRow(actor: CreatureActor): Promise<Element | null> {
  const stage = snapshotStage();
  const creature = stage.find(actor.uuid);
  const offer = creature && legendaryOffer(stage, creature);
  if (!offer?.actions.length) return null;
  const holder = document.createElement("div");
  holder.innerHTML = await renderTemplate("opponents/legendary", offer);
  for (const button of holder.querySelectorAll("button"))
    button.addEventListener("click", (event) => {
      // The row would otherwise select its token.
      event.stopPropagation();
      void once(`legendary ${actor.uuid}`, event, async () =>
        (await import("./legendary-dialog")).takeLegendaryAction(actor, button.value, event),
      );
    });
  return holder.firstElementChild;
}

/** The tracker shows a creature's owner the legendary actions that it can take after the turn just ended. */
export function registerOpponents(): void {
  Hooks.on("renderCombatTracker", async (tracker, element) => {
    for (const row of element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
      const actor = tracker.viewed?.combatants.get(row.dataset.combatantId ?? "")?.actor;
      const isOpen = isCreature(actor) && actor.isOwner && actor.system.conditions.some(({ key }) => key === OPENING);
      const offer = isOpen && (await offerRow(actor));
      row.querySelector(".gg-legendary")?.remove();
      if (offer) row.querySelector(".token-name")?.append(offer);
    }
  });
}
