import type { RuleModule } from "../../ruleset";
import type { ChapterRules } from "../chapter";

const SILVER = "silver-standard";

export const buyingItems: RuleModule = { id: "buying-items", default: true, tuning: { localMarkets: true } };

export const MARKET_RULES: ChapterRules = {
  book: [
    {
      id: SILVER,
      default: false,
      tuning: { paidInSilver: ["goods", "living", "wages", "mercenaries", "masterwork", "magic"] },
    },
    { id: "magic-in-gold", default: true, requires: [SILVER], tuning: { magicInGold: true } },
    { id: "masterwork-in-gold", default: false, requires: [SILVER], tuning: { masterworkInGold: true } },
    { id: "mercenaries-in-gold", default: false, requires: [SILVER], tuning: { mercenariesInGold: true } },
    { id: "masterwork-weapons", default: true, tuning: { masterworkTrade: true } },
    buyingItems,
    { id: "magical-item-prices", default: false, tuning: { magicTrade: true } },
  ],
  companion: [
    { id: "vendors", default: false, tuning: { vendors: true } },
    {
      id: "coins",
      default: false,
      // From the strongbox, whose 250 lb the book counts out in each metal.
      tuning: { coinsAPound: { cp: 47.004, sp: 40.14, ep: 28.068, gp: 21.8, pp: 19.636 }, coinsNeedRoom: true },
    },
    { id: "buy-magic", default: false },
    { id: "illegal-goods", default: false },
  ],
};
