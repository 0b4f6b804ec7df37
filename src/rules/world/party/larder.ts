import type { Creature } from "../../creature";
import type { Play, Stage } from "../../engine/play";
import type { EquipmentData } from "../../inventory/data";
import { resize } from "../../inventory/transfer";
import { type ItemOf, itemsOfType } from "../../items";
import { highestBy, totalOf } from "../../numbers";
import { type Diet, PINTS_A_SKIN } from "./data";

/** One stack of food, water or feed, counted down on paper before anything is changed. */
export interface Lot {
  owner: Creature;
  item: ItemOf<"equipment">;
  held: number;
  left: number;
  /** The world time from which it is unfit. */
  until: number;
}

export type Sort = (system: EquipmentData) => boolean;
export const isFood: Sort = ({ kind, tainted }) => kind === "ration" && !tainted;
export const isFresh: Sort = (system) => isFood(system) && system.fresh;
export const isSpoiled: Sort = ({ kind, tainted }) => kind === "ration" && tainted;
export const isWater: Sort = ({ kind, tainted }) => (kind === "water" || kind === "waterskin") && !tainted;
export const isDirty: Sort = ({ kind, tainted }) => (kind === "water" || kind === "waterskin") && tainted;

export const isFeedFor =
  (diet: Diet): Sort =>
  (system) =>
    system.kind === "feed" && system.diet === diet;

/** Days of food or feed, or pints. */
export function servingsIn({ kind, quantity, drunk }: EquipmentData): number {
  return kind === "waterskin" ? Math.max(0, quantity * PINTS_A_SKIN - drunk) : quantity;
}

/** What goes off first comes first, and waterskins last. */
export function lotsOf({ now, rules }: Stage, owner: Creature, sort: Sort): Lot[] {
  const rank = ({ item: { system } }: Lot) => (system.fresh ? -1 : Number(system.kind === "waterskin"));
  return itemsOfType(owner, "equipment")
    .filter(({ system }) => sort(system))
    .map((item) => {
      const held = servingsIn(item.system);
      const until = rules.tuning.foodSpoils === "byDate" ? (item.system.spoilsAt ?? Infinity) : Infinity;
      return { owner, item, held, left: held, until };
    })
    .filter(({ held, until }) => held > 0 && until > now)
    .sort((a, b) => rank(a) - rank(b) || Math.sign(a.until - b.until) || 0);
}

export const leftIn = (lots: readonly Lot[]): number => totalOf(lots, ({ left }) => left);

/** Returns how much there was to take. */
export function drawFrom(lots: readonly Lot[], wanted: number): number {
  let got = 0;
  for (const lot of lots) {
    const taken = Math.min(lot.left, wanted - got);
    lot.left -= taken;
    got += taken;
  }
  return got;
}

/**
 * What each one gets, from the stores and then from its own pack. Stores that run short go first to those who have least
 * of their own.
 */
export function serve(stores: readonly Lot[], mouths: readonly { need: number; own: readonly Lot[] }[]): number[] {
  const shares = mouths.map(({ need, own }) => ({ need, own, packed: leftIn(own), given: 0 }));
  const wanted = totalOf(shares, ({ need }) => need);
  for (let pool = drawFrom(stores, wanted); pool > 0; pool--) {
    const short = shares.filter(({ need, given }) => given < need);
    highestBy(short, ({ packed, given, need }) => -(packed + given) / need).given++;
  }
  return shares.map(({ need, own, given }) => given + drawFrom(own, need - given));
}

/** Takes out of each stack what has been drawn from it. */
export function useUpLots(play: Play, lots: readonly Lot[], reason: string): void {
  for (const { owner, item, held, left } of lots.filter((lot) => lot.left < lot.held)) {
    const { kind, quantity } = item.system;
    if (kind === "waterskin") play.patchItem(owner, item._id, { drunk: quantity * PINTS_A_SKIN - left }, reason);
    else if (left > 0) resize(play, owner, item, left - held, reason);
    else play.remove(owner, "items", item, reason);
  }
}
