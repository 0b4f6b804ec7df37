import { DAY } from "../../core/clock";
import type { Creature } from "../../creature";
import { MAX_AMOUNT } from "../../engine/action";
import type { Play, Stage } from "../../engine/play";
import type { EquipmentData } from "../../inventory/data";
import { resize } from "../../inventory/transfer";
import { itemsOfType } from "../../items";
import { Refusal } from "../../text";
import { livingMembers } from "../company";
import { DIETS } from "./data";
import {
  drawFrom,
  isFeedFor,
  isFood,
  isFresh,
  isWater,
  type Lot,
  leftIn,
  lotsOf,
  type Sort,
  serve,
  useUpLots,
} from "./larder";
import { animalsOf } from "./mounts";
import { eatersOf, needsOf } from "./needs";
import { PINTS_A_GALLON, PROVISIONS, type ProvisionKey } from "./provisions";

/** No count of days goes higher. */
export const MOST_DAYS = 99;

export const daysItKeeps = ({ fresh }: EquipmentData): number => (fresh ? 1 : 10);

/** It says nothing on the card, and neither do `addFood` and `addWater`. */
export function addProvision(play: Play, party: Creature, key: ProvisionKey, count: number): void {
  const quantity = Math.floor(count);
  if (quantity < 1) return;
  const { name, system } = PROVISIONS[key];
  const spoilsAt = system.fresh ? play.stage.now + DAY : null;
  const stack = itemsOfType(party, "equipment").find(
    ({ system: held }) =>
      held.key === system.key &&
      held.spoilsAt === spoilsAt &&
      held.tainted === system.tainted &&
      held.quantity + quantity <= MAX_AMOUNT,
  );
  if (stack) resize(play, party, stack, quantity, "stocked");
  else {
    const item = { name, system: { ...structuredClone(system), quantity, spoilsAt } };
    play.insert(party, "items", { ...item, _id: play.stage.newId(), type: "equipment" }, "stocked");
  }
}

export function addFood(play: Play, party: Creature, rations: number, { fresh = false } = {}): void {
  addProvision(play, party, fresh ? "fresh" : "rations", rations);
}

export function addWater(play: Play, party: Creature, gallons: number, { dirty = false } = {}): void {
  addProvision(play, party, dirty ? "dirty" : "water", gallons * PINTS_A_GALLON);
}

/** The party's own and its members'. Returns the pints that went in. */
export function fillWaterskins(play: Play, party: Creature): number {
  let pints = 0;
  for (const owner of [party, ...livingMembers(play.stage, party)])
    for (const { _id, system } of itemsOfType(owner, "equipment").filter((item) => item.system.kind === "waterskin")) {
      pints += system.drunk;
      play.patchItem(owner, _id, { drunk: 0 }, "stocked");
    }
  return pints;
}

const freshLots = (stage: Stage, party: Creature): Lot[] =>
  [party, ...livingMembers(stage, party)].flatMap((owner) => lotsOf(stage, owner, isFresh));

export const freshRations = (stage: Stage, party: Creature): number => leftIn(freshLots(stage, party));

export function useFreshRations(play: Play, party: Creature, count: number): void {
  const lots = freshLots(play.stage, party);
  const held = leftIn(lots);
  if (drawFrom(lots, count) < count) throw new Refusal("tooFewFresh", { count, held });
  useUpLots(play, lots, "eaten");
}

/** The days in a row on which every mouth gets all that it needs. */
function daysServed(stage: Stage, stores: Lot[], mouths: { need: number; own: Lot[] }[]): number {
  const lots = [...stores, ...mouths.flatMap(({ own }) => own)];
  const spoils = stage.rules.tuning.foodSpoils === "byDate";
  for (const lot of lots)
    if (spoils && lot.until === Infinity && isFood(lot.item.system))
      lot.until = stage.now + daysItKeeps(lot.item.system) * DAY;
  for (let day = 0; day < MOST_DAYS; day++) {
    for (const lot of lots) if (lot.until <= stage.now + day * DAY) lot.left = 0;
    if (serve(stores, mouths).some((got, index) => got < (mouths[index]?.need ?? 0))) return day;
  }
  return MOST_DAYS;
}

/** Whole days until somebody goes short, with what will spoil on the way left out. With nobody to feed, `MOST_DAYS`. */
export function daysOfSupplies(stage: Stage, party: Creature, { hot = false } = {}) {
  const daysOf = (sort: Sort, need: "food" | "water") =>
    daysServed(
      stage,
      lotsOf(stage, party, sort),
      eatersOf(stage, party).map((member) => ({
        need: needsOf(stage, member, hot)[need],
        own: lotsOf(stage, member, sort),
      })),
    );
  const feed = DIETS.map((diet) => {
    const mouths = animalsOf(stage, party).filter(({ system }) => system.diet === diet).length;
    const held = leftIn(lotsOf(stage, party, isFeedFor(diet)));
    return mouths > 0 ? Math.floor(held / mouths) : MOST_DAYS;
  });
  return { food: daysOf(isFood, "food"), water: daysOf(isWater, "water"), feed: Math.min(MOST_DAYS, ...feed) };
}
