import { renderTemplate } from "../../foundry/applications";
import type { CreatureActor } from "../../referee/actors";
import { snapshotStage } from "../../referee/snapshot";
import { legendaryOffer } from "../../rules/opponents/legendary-actions";
import { once } from "../once";

export async function offerRow(actor: CreatureActor): Promise<Element | null> {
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
