import { activeRules } from "../../active-rules";
import type { CreatureActor } from "../../referee/actors";
import { start } from "../../referee/requests";
import { copperIn, countOf, IN_COPPER, MAX_COINS, PURSE_HOLDS, poundsOf } from "../../rules/inventory/coins";
import { CURRENCIES, type Denomination } from "../../rules/inventory/data";
import { adjustPurse, afterEarning } from "../../rules/inventory/giving";
import type { Room } from "../../rules/inventory/room";
import { toHundredths } from "../../rules/numbers";
import { looseCoins } from "../../rules/world/market/coins";
import { word } from "../../words";
import { isRelative, readNumber } from "../form";

export function purseContext({ system: { currency } }: CreatureActor, room: Room) {
  const { coinsAPound, coinsNeedRoom } = activeRules().tuning;
  const loose = coinsNeedRoom ? looseCoins(currency, coinsAPound, room) : 0;
  const pounds = toHundredths(poundsOf(currency, coinsAPound));
  const count = countOf(currency);
  return {
    coins: CURRENCIES.map((key) => ({
      key,
      value: currency[key],
      short: word(`purse.short.${key}`),
      label: word(`counter.${key}`),
    })),
    worth: word("purse.worth", { gold: copperIn(currency) / IN_COPPER.gp, pounds }),
    loose: loose > 0 && word("purse.loose", { count: loose }),
    spills:
      !coinsNeedRoom && room.slotted && count > PURSE_HOLDS && word("purse.spills", { count: count - PURSE_HOLDS }),
    hasCoins: count > 0,
  };
}

/** "12" sets a coin, "+5" earns and "-5" pays. */
export async function saveCoins(actor: CreatureActor, coin: Denomination, typed: string): Promise<unknown> {
  const isDelta = isRelative(typed);
  const by = readNumber(typed, word(`counter.${coin}`), { min: isDelta ? -MAX_COINS : 0, max: MAX_COINS });
  if (!isDelta) return actor.update({ [`system.currency.${coin}` as string]: by });
  if (game.users.activeGM) return start(adjustPurse, { actor: actor.uuid, coin, by });
  // Shopping needs no GM, and with none there no coins can arrive in the meantime.
  return actor.update({ system: { currency: afterEarning(actor.system.currency, by, coin) } });
}
