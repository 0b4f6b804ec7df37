import { COINS_A_POUND } from "../../inventory/coins";
import { CURRENCIES, type Currency } from "../../inventory/data";
import { keyed } from "../../vocabulary";
import type { Outlay } from "../money";

/** How trade is done at this table. An outlay that is "InGold" is spared by the silver standard. */
export interface TradeTuning extends Partial<Record<`${Outlay}InGold`, boolean>> {
  /** A settlement sets prices, and decides what can be had. */
  localMarkets: boolean;
  masterworkTrade: boolean;
  /** A magic item with no price of its own has one by its rarity. */
  magicTrade: boolean;
  /** Vendors haggle, and deal only up to a limit. */
  vendors: boolean;
  coinsAPound: Currency;
  /** Coins past a small purse's worth need room in a container. */
  coinsNeedRoom: boolean;
}

export const PLAIN_TRADE: TradeTuning = {
  localMarkets: false,
  masterworkTrade: false,
  magicTrade: false,
  vendors: false,
  coinsAPound: keyed(CURRENCIES, () => COINS_A_POUND),
  coinsNeedRoom: false,
};
