import { type CreatureActor, currentRoster, viewOf } from "../../referee/actors";
import { MINUTE } from "../../rules/core/clock";
import { wornArmor } from "../../rules/core/worn-armor";
import { looksUnarmored } from "../../rules/modules/properties/concealment";
import { word } from "../../words";
import { offersFor } from "../offers";
import { creatureContext } from "./creature-context";
import { limitedFace } from "./limited";

export { listenForGear } from "../inventory/listening";
export { listenForRollDrags } from "../links/sheet-drags";
export { CLICKS } from "./creature-clicks";
export { saveField, takeDrop } from "./creature-edits";

/** Offers also depend on the chat, the tracker and the clock, whose changes do not redraw a sheet. */
export function liveState(actor: CreatureActor, offers = offersFor(actor, "sheet")): string {
  const { items, system, uuid } = actor;
  const showsTime =
    items.some(({ type }) => type === "injury") || system.conditions.some(({ endsAt }) => endsAt !== null);
  return JSON.stringify([offers, currentRoster().has(uuid), showsTime && Math.floor(game.time.worldTime / MINUTE)]);
}

export function limitedContext(actor: CreatureActor) {
  const armor = looksUnarmored(viewOf(actor)) ? undefined : wornArmor(viewOf(actor)).overlay?.name;
  return {
    ...limitedFace(actor),
    looks: armor ? word("sheet.wears", { armor }) : word("sheet.looksUnarmored"),
  };
}

export function fullContext(actor: CreatureActor) {
  const offers = offersFor(actor, "sheet");
  return {
    ...creatureContext(actor),
    // Reloading has its button in the weapon's row.
    offers: offers.filter(({ id }) => id !== "reload"),
    reload: offers.find(({ id }) => id === "reload")?.label,
    liveState: liveState(actor, offers),
  };
}
