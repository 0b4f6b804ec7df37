import { loadCatalog } from "../../foundry/catalog";
import { type CreatureActor, itemView, viewOf } from "../../referee/snapshot";
import type { Listed } from "../../rules/catalog";
import { changed, roomOf, settledAt, whyNotAt } from "../../rules/inventory/arrangement";
import { isBelonging, isContainer } from "../../rules/inventory/bulk";
import type { Spot } from "../../rules/inventory/room";
import { stackFor } from "../../rules/inventory/stacks";
import { findPlaces, tidy } from "../../rules/inventory/tidy";
import { usesSlots } from "../../rules/inventory/tuning";
import { isPack, unpack } from "../../rules/inventory/unpack";
import { type AnyItem, GEAR_TYPES, type GearItem } from "../../rules/items";
import { type Phrase, Refusal } from "../../rules/text";
import { activeRules } from "../../settings";
import { say, word } from "../../words";
import { Prompt } from "../dialogs/prompt";
import { type Entries, type Field, field, readNumber } from "../form";

export function requireBelonging(actor: CreatureActor, id: string | null | undefined): GearItem {
  const held = actor.items.get(id ?? "");
  const item = held && itemView(held);
  if (!item || !isBelonging(item)) throw new Refusal("goneAlready");
  return item;
}

const meansOf = (actor: CreatureActor) =>
  [actor.system.abilities.str.value, usesSlots(viewOf(actor), activeRules().tuning)] as const;

/** A field for how much of a stack, where there is more than one. */
export function countField({ system: { quantity } }: GearItem): Field[] {
  const label = word("carry.howMany", { max: quantity });
  return quantity > 1 ? [{ ...field("number", "quantity", "quantity", quantity), label }] : [];
}

export function readCount({ system: { quantity } }: GearItem, entries: Entries): number {
  return entries.has("quantity")
    ? readNumber(entries.text("quantity"), word("field.quantity"), { min: 1, max: quantity })
    : quantity;
}

/** Why so many of an item cannot go there. A part is judged as a new item beside what is left. */
function whyNot(actor: CreatureActor, item: GearItem, spot: Spot, quantity: number): Phrase | undefined {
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

function destinations(actor: CreatureActor, item: GearItem) {
  const { slotted, holds } = roomOf(viewOf(actor), activeRules().tuning);
  const inside = [...holds.values()].flatMap(({ item: { _id: container, name, system } }) =>
    (slotted && system.capacity.slots > 0 ? (["stowed", "other"] as const) : (["other"] as const)).map((place) => ({
      spot: { place, container },
      label: slotted ? word(`carry.spot.${place}`, { container: name }) : name,
    })),
  );
  const loose = (place: Spot["place"], key: string) => ({
    spot: { place, container: "" },
    label: word(`carry.place.${key}`),
  });
  return [
    ...(slotted && !isContainer(item) ? [loose("prepared", "prepared")] : []),
    ...inside.filter(({ spot }) => spot.container !== item._id),
    loose("other", slotted && !isContainer(item) ? "other" : "carried"),
  ];
}

export function askMove(actor: CreatureActor, item: GearItem): Promise<unknown> {
  const choices = destinations(actor, item);
  const { place, container } = roomOf(viewOf(actor), activeRules().tuning).placements.get(item._id) ?? {};
  const likeliest = choices.findIndex(
    ({ spot }) =>
      (spot.place !== place || spot.container !== container) && !whyNot(actor, item, spot, item.system.quantity),
  );
  const options = choices.map(({ label }, value) => ({ value, label }));
  const where = field("select", "spot", "target", likeliest, { options, autofocus: true });
  const spotsIn = (entries: Entries) =>
    choices.flatMap(({ spot }, index) => (entries.text("spot") === String(index) ? spot : []));
  return Prompt.ask({
    title: word("carry.moveTitle", { item: item.name }),
    submit: word("carry.move"),
    sections: [{ fields: [{ ...where, label: word("carry.where") }, ...countField(item)] }],
    preview: (entries) =>
      spotsIn(entries).map((spot) => say(whyNot(actor, item, spot, readCount(item, entries)) ?? "")),
    read(entries) {
      const now = requireBelonging(actor, item._id);
      return moveItem(actor, now, spotsIn(entries), readCount(now, entries));
    },
  });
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
  const last = actor.items.reduce((most, { sort }) => Math.max(most, sort), 0);
  const placed = findPlaces<AnyItem>(items, pieces, ...meansOf(actor)).map((piece, index) => ({
    ...piece,
    sort: last + (index + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
  return actor.createEmbeddedDocuments("Item", placed, { keepId: true });
}
