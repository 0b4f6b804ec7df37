import { activeRules } from "../../active-rules";
import { loadCatalog } from "../../foundry/catalog";
import { type CreatureActor, itemView, viewOf } from "../../referee/actors";
import type { Listed } from "../../rules/catalog";
import { itemKey } from "../../rules/catalog";
import { changed, settledAt, usesSlots, whyNotAt } from "../../rules/inventory/arrangement";
import { isBelonging, isContainer } from "../../rules/inventory/bulk";
import { missingSpenders, spendersOf } from "../../rules/inventory/charges";
import type { Spot } from "../../rules/inventory/room";
import { stackFor } from "../../rules/inventory/stacks";
import { findPlaces, tidy } from "../../rules/inventory/tidy";
import { isPack, unpack } from "../../rules/inventory/unpack";
import { type AnyItem, GEAR_TYPES, type GearItem, isGear, isUsable } from "../../rules/items";
import { type Phrase, Refusal } from "../../rules/text";
import { listedLast } from "../sheets/sorting";

export function requireBelonging(actor: CreatureActor, id: string | null | undefined): GearItem {
  const held = actor.items.get(id ?? "");
  const item = held && itemView(held);
  if (!item || !isBelonging(item)) throw new Refusal("goneAlready");
  return item;
}

const meansOf = (actor: CreatureActor) =>
  [actor.system.abilities.str.value, usesSlots(viewOf(actor), activeRules().tuning)] as const;

/** Why so many of an item cannot go there. A part is judged as a new item beside what is left. */
export function whyNot(actor: CreatureActor, item: GearItem, spot: Spot, quantity: number): Phrase | undefined {
  const creature = viewOf(actor);
  const left = item.system.quantity - quantity;
  const items = creature.items.map((other) => (other._id === item._id ? changed(other, { quantity: left }) : other));
  const moved = left > 0 ? changed({ ...item, _id: "part" }, { quantity }) : item;
  return whyNotAt({ ...creature, items }, activeRules().tuning, moved, spot);
}

/** To the first of these spots that has room. */
export async function moveItem(actor: CreatureActor, item: GearItem, spots: Spot[], quantity = item.system.quantity) {
  const reasons = spots.map((spot) => whyNot(actor, item, spot, quantity));
  const spot = spots[reasons.indexOf(undefined)];
  if (!spot) throw new Refusal("cannotPlace", { item: item.name, why: reasons.at(-1) ?? "" });
  const system = { ...settledAt(item, spot), ...(isContainer(item) && { setDown: false }) };
  const left = item.system.quantity - quantity;
  if (left > 0)
    await actor.createEmbeddedDocuments("Item", [changed(item, { ...system, quantity, spent: 0, equipped: false })]);
  return actor.updateEmbeddedDocuments("Item", [{ _id: item._id, system: left > 0 ? { quantity: left } : system }]);
}

export function tidyUp(actor: CreatureActor): Promise<unknown> {
  const { items } = viewOf(actor);
  const updates = tidy(items, ...meansOf(actor)).flatMap(({ _id, system }, index) => {
    const moves = foundry.utils.diffObject(items[index]?.system ?? {}, system);
    return Object.keys(moves).length > 0 ? [{ _id, system: moves }] : [];
  });
  return actor.updateEmbeddedDocuments("Item", updates);
}

/** New gear joins its like or finds a place of its own, and a pack arrives as its contents. */
export async function takeIn(actor: CreatureActor, item: GearItem): Promise<unknown> {
  const { items } = viewOf(actor);
  const newId = () => foundry.utils.randomID();
  const stack = isPack(item) ? undefined : stackFor(viewOf(actor), activeRules().tuning, item);
  const quantity = (stack?.system.quantity ?? 0) + item.system.quantity;
  if (stack) return actor.updateEmbeddedDocuments("Item", [{ _id: stack._id, system: { quantity } }]);

  const attunement = item.system.attunement === "none" ? "none" : "required";
  const pieces: Listed[] = isPack(item)
    ? unpack(item, await loadCatalog(GEAR_TYPES), newId).map((piece) => changed(piece, { container: "" }))
    : [changed({ ...item, _id: newId() }, { container: "", attunement })];
  const placed = listedLast(actor, findPlaces<AnyItem>(items, pieces, ...meansOf(actor)));
  return actor.createEmbeddedDocuments("Item", placed, { keepId: true });
}

/** A new staff or wand brings the other powers that spend its charges. */
export async function bringSpenders(actor: CreatureActor, item: AnyItem): Promise<void> {
  if (!isGear(item) || !isUsable(item) || !item.system.limit.max) return;
  const catalog = await loadCatalog(["spell", "feature"]);
  const powers = missingSpenders(item, [...catalog.all("spell"), ...catalog.all("feature")], viewOf(actor).items);
  if (powers.length > 0) await actor.createEmbeddedDocuments("Item", listedLast(actor, structuredClone(powers)));
}

/** Asks first. The last staff or wand of its kind takes the powers that spent its charges with it. */
export async function discard(actor: CreatureActor, item: Item.Implementation): Promise<void> {
  const gone = itemView(item);
  await item.deleteDialog();
  const { items } = viewOf(actor);
  if (!isGear(gone) || items.some((other) => itemKey(other) === itemKey(gone))) return;
  const orphans = spendersOf(gone, items).map(({ _id }) => _id);
  if (orphans.length > 0) await actor.deleteEmbeddedDocuments("Item", orphans);
}
