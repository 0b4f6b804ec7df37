import { countOf, poundsOf } from "../../inventory/coins";
import type { Currency } from "../../inventory/data";
import { poundsHeldBy, type Room } from "../../inventory/room";
import { totalOf } from "../../numbers";

const ALMS_PURSE = 50;

/** How many coins fit neither in an alms purse nor in the pounds that containers have to spare. */
export function looseCoins(coins: Currency, coinsAPound: Currency, room: Room): number {
  const count = countOf(coins);
  if (count <= ALMS_PURSE) return 0;
  const outermost = [...room.holds.values()].filter(({ item }) => !room.holds.has(item.system.container));
  const spare = totalOf(outermost, (hold) => Math.max(0, poundsHeldBy(hold.item) - hold.pounds));
  return Math.max(0, count - ALMS_PURSE - Math.floor((spare * count) / poundsOf(coins, coinsAPound)));
}
