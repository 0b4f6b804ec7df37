import { GritItem } from "../../documents/item";
import type { CreatureActor } from "../../referee/actors";
import type { Denomination } from "../../rules/inventory/data";
import { orNotice } from "../../words";
import { dropFromCreature, dropOnPlace } from "./dropping";
import { saveCoins } from "./purse";

async function onCoinTyped(actor: CreatureActor, event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  if (!input.dataset.coin) return;
  event.stopPropagation();
  // A field that a render replaces reports a change too, and its text goes on to the new field.
  await Promise.resolve();
  const typed = input.value;
  if (!input.isConnected || typed === input.defaultValue) return;
  input.value = input.defaultValue;
  await orNotice(() => saveCoins(actor, input.dataset.coin as Denomination, typed));
}

/** Foundry tells a sheet neither of a drop by one who may not edit it, nor what a drop within it is for. */
function onDrop(actor: CreatureActor, event: DragEvent): void {
  const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
  const item: unknown =
    /^(Actor|Scene)\./.test(uuid ?? "") && foundry.utils.fromUuidSync(uuid as never, { strict: false });
  if (!(item instanceof GritItem) || (item.actor !== actor && actor.isOwner)) return;
  const taken =
    item.actor === actor ? dropOnPlace(actor, item, event.target as Element) : dropFromCreature(actor, item);
  if (!taken) return;
  event.preventDefault();
  event.stopPropagation();
  void orNotice(() => taken);
}

/** For a creature's sheet, once. */
export function listenForGear(actor: CreatureActor, element: HTMLElement): void {
  element.addEventListener("change", (event) => void onCoinTyped(actor, event), true);
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", (event) => onDrop(actor, event), true);
}
