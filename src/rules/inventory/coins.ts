import * as v from "valibot";
import { wholeNumber } from "../engine/action";
import { totalOf } from "../numbers";
import { Refusal, type Text, t } from "../text";
import { keyed } from "../vocabulary";
import { CURRENCIES, type Currency, type Denomination } from "./data";

export const MAX_COINS = 1_000_000_000;
export const COINS_A_POUND = 50;
export const PURSE_HOLDS = 100;
export const IN_COPPER: Currency = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 };

export const coinsSchema = v.optional(v.object(keyed(CURRENCIES, () => v.optional(wholeNumber(0, MAX_COINS), 0))), {});

export const countOf = (coins: Currency): number => totalOf(CURRENCIES, (coin) => coins[coin]);
export const copperIn = (coins: Currency): number => totalOf(CURRENCIES, (coin) => coins[coin] * IN_COPPER[coin]);

export const poundsOf = (coins: Currency, coinsAPound: Currency): number =>
  totalOf(CURRENCIES, (coin) => coins[coin] / coinsAPound[coin]);

export const inGold = ({ value, denomination }: { value: number; denomination: Denomination }): number =>
  (value * IN_COPPER[denomination]) / IN_COPPER.gp;

export function describeCoins(coins: Currency): Text {
  const [first = t("purse.nothing"), ...rest] = CURRENCIES.filter((coin) => coins[coin] > 0).map((coin) =>
    t("purse.amount", { count: coins[coin], coin: t(`purse.short.${coin}`) }),
  );
  return rest.reduce((list, next) => t("purse.list", { list, next }), first);
}

/** The purse after a payment: that coin first, then smaller ones, and else a larger one is broken for change. */
export function afterPaying(purse: Currency, count: number, coin: Denomination): Currency {
  let owed = count * IN_COPPER[coin];
  if (owed > copperIn(purse)) {
    const price = describeCoins({ ...keyed(CURRENCIES, () => 0), [coin]: count });
    throw new Refusal("cannotPay", { price, held: describeCoins(purse) });
  }
  const after = { ...purse };
  const index = CURRENCIES.indexOf(coin);
  const [larger, smaller] = [CURRENCIES.slice(0, index).toReversed(), CURRENCIES.slice(index)];
  const handOver = (each: Denomination, wanted: number) => {
    const paid = Math.max(0, Math.min(after[each], wanted));
    after[each] -= paid;
    owed -= paid * IN_COPPER[each];
  };
  const smallChange = totalOf(smaller, (each) => purse[each] * IN_COPPER[each]);
  const breaksCoin = smallChange < owed;
  for (const each of breaksCoin ? [coin, ...larger] : []) handOver(each, Math.ceil(owed / IN_COPPER[each]));
  // Each coin is worth a whole number of every smaller one, so these come out exactly.
  for (const each of smaller) handOver(each, Math.floor(owed / IN_COPPER[each]));
  for (const each of ["gp", "sp", "cp"] as const) {
    const change = Math.floor(Math.abs(owed) / IN_COPPER[each]);
    after[each] += change;
    owed += change * IN_COPPER[each];
  }
  return after;
}

/** Shares as near to equal in worth as these very coins allow. Each coin, largest first, goes to whoever has least. */
export function shareOut(coins: Currency, ways: number): Currency[] {
  const shares = Array.from({ length: ways }, () => keyed(CURRENCIES, () => 0));
  for (const coin of CURRENCIES) {
    for (let left = coins[coin]; left > 0; ) {
      const least = Math.min(...shares.map(copperIn));
      const gapOf = (share: Currency) => Math.floor((copperIn(share) - least) / IN_COPPER[coin]);
      const poorest = shares.filter((share) => gapOf(share) === 0).sort((a, b) => copperIn(a) - copperIn(b));
      const each = Math.max(1, Math.min(Math.floor(left / poorest.length), ...shares.map(gapOf).filter(Boolean)));
      for (const share of poorest.slice(0, left)) {
        share[coin] += each;
        left -= each;
      }
    }
  }
  return shares;
}
