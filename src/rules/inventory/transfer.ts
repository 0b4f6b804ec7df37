import * as v from "valibot";
import { knowsWeapon } from "../advancement/proficiency";
import { itemKey } from "../catalog";
import type { Creature } from "../creature";
import { MAX_AMOUNT, reference, wholeNumber } from "../engine/action";
import type { Play } from "../engine/play";
import { type AnyItem, type GearItem, isUsable } from "../items";
import { Refusal, type Text, t } from "../text";
import { PINTS_A_SKIN } from "../world/party/data";
import { changed, contentsOf, usesSlots } from "./arrangement";
import { isBelonging, isContainer } from "./bulk";
import { missingSpenders, spendersOf } from "./charges";
import { countOf, describeCoins, shareOut } from "./coins";
import { CURRENCIES, type Currency } from "./data";
import { stackFor } from "./stacks";
import { findPlaces } from "./tidy";

const MAX_LOTS = 1000;

/** Left out, the quantity is the whole stack. */
export const lotsSchema = v.optional(
  v.pipe(v.array(v.object({ id: reference, quantity: v.optional(wholeNumber(1, MAX_AMOUNT)) })), v.maxLength(MAX_LOTS)),
  [],
);
export type Lots = v.InferOutput<typeof lotsSchema>;

export const describeLot = (name: Text, count: number): Text => (count === 1 ? name : t("goods.lot", { name, count }));

/** Changes a stack's size, and has Undo wait for any later step that takes the stack away. */
export function resize(play: Play, owner: Creature, { _id: id }: GearItem, by: number, reason: string): void {
  play.addToItem(owner, id, "quantity", by, reason);
  play.log?.changes.push({ op: "patch", actor: owner.id, list: "items", id, before: {}, after: {}, reason });
}

/** Undo gives back the item as it left, so it is refused once any of it has been used up or worn down. */
function receive(play: Play, owner: Creature, item: GearItem, reason: string): void {
  play.insert(owner, "items", item, reason);
  const counts = Object.fromEntries(Object.entries(item.system).filter(([, value]) => typeof value === "number"));
  play.log?.changes.push({ op: "patchItem", actor: owner.id, item: item._id, before: counts, after: counts, reason });
}

/** Of a stack of waterskins the fullest go. Returns the pints that are gone from those that stay, and from those that go. */
function pintsGone(item: GearItem, going: number): [number, number] | undefined {
  if (item.type !== "equipment" || item.system.drunk === 0) return undefined;
  const { drunk, quantity } = item.system;
  const staying = Math.min(drunk, (quantity - going) * PINTS_A_SKIN);
  return [staying, drunk - staying];
}

/** What was shot or thrown stays its owner's to find, on a stack that may be empty. */
function partWith(play: Play, owner: Creature, item: GearItem, quantity: number, reason: string): void {
  const keepsStack = quantity < item.system.quantity || ("spent" in item.system && item.system.spent > 0);
  const [drunk] = pintsGone(item, quantity) ?? [];
  if (keepsStack && drunk !== undefined) play.patchItem(owner, item._id, { drunk }, reason);
  if (keepsStack) resize(play, owner, item, -quantity, reason);
  else play.remove(owner, "items", item, reason);
}

/** The item as its new owner gets it: not in hand, not attuned, and wielded with the new owner's training. */
function asReceived(item: GearItem, owner: Creature, _id: string, quantity: number, container: string): GearItem {
  const { system } = item;
  const fresh = Object.entries({ spent: 0, hiddenAt: 0, dropped: false, setDown: false });
  const [, drunk] = pintsGone(item, quantity) ?? [];
  const judgesTraining = item.type === "weapon" && owner.system.traits.weaponProf.length > 0;
  return changed(
    { ...item, _id },
    {
      ...Object.fromEntries(fresh.filter(([field]) => field in system)),
      ...(drunk !== undefined && { drunk }),
      ...(judgesTraining && { proficient: knowsWeapon(owner, item.system) }),
      attunement: system.attunement === "attuned" ? "required" : system.attunement,
      equipped: false,
      quantity,
      container,
    },
  );
}

/** Each item once, with how many of it go. A container that goes whole brings what is in it. */
export function gatherLots(owner: Creature, lots: Lots): Map<GearItem, number> {
  const held = new Map(owner.items.filter(isBelonging).map((item) => [item._id, item]));
  const going = new Map<GearItem, number>();
  for (const { id, quantity: asked } of lots) {
    const item = held.get(id);
    if (!item || item.system.quantity === 0) throw new Refusal("goneAlready");
    const { quantity } = item.system;
    if ((asked ?? 0) > quantity) throw new Refusal("tooFew", { item: item.name, count: quantity });
    if (!going.has(item)) going.set(item, asked ?? quantity);
    if (going.get(item) === quantity)
      for (const inner of contentsOf(owner, item))
        if (inner.system.quantity > 0) going.set(inner, inner.system.quantity);
  }
  return going;
}

function addSpenders(play: Play, to: Creature, gear: GearItem, offered: readonly AnyItem[], reason: string): void {
  for (const power of missingSpenders(gear, offered, to.items))
    play.insert(to, "items", { ...structuredClone(power), _id: play.stage.newId() }, reason);
}

export const hasCharges = (item: AnyItem): boolean => isUsable(item) && item.system.limit.max !== "";

function putAway(play: Play, to: Creature, arrivals: GearItem[], reason: string): void {
  const placed = findPlaces(to.items, arrivals, to.system.abilities.str.value, usesSlots(to, play.rules.tuning));
  for (const item of placed) receive(play, to, item, reason);
}

/** Gear that comes from outside the party, with those of `powers` that spend its charges. */
export function bringIn(play: Play, to: Creature, item: GearItem, powers: readonly AnyItem[], reason: string): void {
  const arrival = asReceived(item, to, play.stage.newId(), item.system.quantity, "");
  const stack = stackFor(to, play.rules.tuning, arrival);
  if (stack) resize(play, to, stack, item.system.quantity, reason);
  else putAway(play, to, [arrival], reason);
  addSpenders(play, to, item, powers, reason);
}

/** Gear that leaves for good. */
export function sendOff(play: Play, from: Creature, item: GearItem, quantity: number, reason: string): void {
  partWith(play, from, item, quantity, reason);
  if (hasCharges(item)) dropSpenders(play, from, item, reason);
}

/** A giver who has another of the same kind keeps its powers too. */
function dropSpenders(play: Play, from: Creature, gear: GearItem, reason: string): void {
  if (from.items.some((item) => isBelonging(item) && itemKey(item) === itemKey(gear))) return;
  for (const power of spendersOf(gear, from.items)) play.remove(from, "items", power, reason);
}

/** `reason` also names the card's lines, under "goods". */
export function moveItems(
  play: Play,
  from: Creature,
  to: Creature,
  going: Map<GearItem, number>,
  reason: string,
): void {
  const ids = new Map([...going.keys()].map(({ _id }) => [_id, play.stage.newId()]));
  const emptied = new Set([...going].flatMap(([item, count]) => (count === item.system.quantity ? item._id : [])));
  const arrivals: GearItem[] = [];
  for (const [item, quantity] of going) {
    const { container, equipped } = item.system;
    const isInside = emptied.has(container) && (isContainer(item) || !equipped);
    const given = play.rules.on.handedOver.reduce((held, hook) => hook(held, from), item);
    const arrival = asReceived(
      given,
      to,
      ids.get(item._id) ?? "",
      quantity,
      isInside ? (ids.get(container) ?? "") : "",
    );
    const stack = isInside ? undefined : stackFor(to, play.rules.tuning, arrival);
    const contents = isContainer(item) && emptied.has(item._id) ? contentsOf({ items: [...going.keys()] }, item) : [];
    const inside = contents.map(({ name }) => name).join(", ");
    if (!isInside)
      play.log?.say(to, t(`goods.${reason}`, { what: describeLot(item.name, quantity) }), undefined, {
        ...(inside && { detail: t("goods.holding", { inside }) }),
      });
    partWith(play, from, item, quantity, reason);
    if (stack) resize(play, to, stack, quantity, reason);
    else arrivals.push(arrival);
  }
  putAway(play, to, arrivals, reason);
  for (const item of [...going.keys()].filter(hasCharges)) {
    addSpenders(play, to, item, from.items, reason);
    dropSpenders(play, from, item, reason);
  }
}

/** These very coins change hands, so none is made or melted. The owner may be one of those who share. */
export function moveCoins(play: Play, from: Creature, among: Creature[], coins: Currency, reason: string): void {
  if (countOf(coins) === 0) return;
  if (CURRENCIES.some((coin) => coins[coin] > from.system.currency[coin]))
    throw new Refusal("tooFewCoins", { name: from.name, coins: describeCoins(coins) });
  for (const [index, share] of shareOut(coins, among.length).entries()) {
    const to = among[index] as Creature;
    for (const coin of to === from ? [] : CURRENCIES) {
      play.add(from, coin, -share[coin], reason);
      play.add(to, coin, share[coin], reason);
    }
    play.log?.say(to, t(to === from ? "goods.keeps" : `goods.${reason}`, { what: describeCoins(share) }));
  }
}
