import { activeRules } from "../../active-rules";
import { type CreatureActor, findActor, isParty, itemView, viewOf } from "../../referee/actors";
import { roomOf } from "../../rules/inventory/arrangement";
import { isBelonging } from "../../rules/inventory/bulk";
import { PLACES } from "../../rules/inventory/data";
import type { GearItem } from "../../rules/items";
import { isOneOf } from "../../rules/vocabulary";
import { copyOf } from "../sheets/copy";
import { bringSpenders, moveItem, takeIn } from "./arranging";

/** Gear that changes hands. Between two NPCs it is copied, as a GM who equips monsters expects. */
export function dropFromCreature(actor: CreatureActor, dropped: Item.Implementation): Promise<unknown> | undefined {
  const [giver, item] = [findActor(dropped.actor?.uuid ?? ""), itemView(dropped)];
  const isCopy = giver?.type === "npc" && actor.type === "npc" && game.user.isGM;
  if (!giver || isCopy || !isBelonging(item)) return undefined;
  if (isParty(giver as unknown))
    return import("../world/stores/dialogs").then(({ askToMoveItem }) =>
      askToMoveItem(giver.uuid, actor.uuid, item, "out"),
    );
  return import("./giving").then(({ askToGive }) => askToGive(giver, item, actor));
}

/** Arms and armor are left to the sheet, which puts them on. */
export function dropGear(actor: CreatureActor, dropped: Item.Implementation): Promise<unknown> | undefined {
  const given = dropFromCreature(actor, dropped);
  if (given || !actor.isOwner || !["equipment", "ammunition", "kit"].includes(dropped.type)) return given;
  const copy = copyOf(dropped);
  return takeIn(actor, copy as unknown as GearItem).then(() => bringSpenders(actor, itemView(dropped)));
}

/** One's own item, dropped on another place. Within its own list it is left to be sorted. */
export function dropOnPlace(
  actor: CreatureActor,
  dropped: Item.Implementation,
  target: Element,
): Promise<unknown> | undefined {
  const item = itemView(dropped);
  const panel = target.closest<HTMLElement>("[data-container]");
  if (!panel || !isBelonging(item)) return undefined;
  const { container = "" } = panel.dataset;
  const list = container
    ? target.closest<HTMLElement>("[data-place]")
    : panel.querySelector<HTMLElement>("[data-place]");
  if (container === item._id || list?.querySelector(`[data-item-id="${item._id}"]`)) return undefined;
  const place = list?.dataset.place;
  if (place && !isOneOf(PLACES, place)) return undefined;
  const { slotted } = roomOf(viewOf(actor), activeRules().tuning);
  const places = isOneOf(PLACES, place) ? [slotted ? place : "other"] : PLACES.slice(slotted ? 1 : 2);
  return moveItem(
    actor,
    item,
    places.map((each) => ({ place: each, container })),
  );
}
