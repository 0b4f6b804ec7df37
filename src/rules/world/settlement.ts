import type { Creature } from "../creature";
import { blankBasics, type ItemBasics } from "../item-basics";
import { type ItemOf, itemsOfType } from "../items";
import { blankMarketData, type MarketData } from "./market/data";

export const SETTLEMENT_SIZES = [
  "homestead",
  "hamlet",
  "village",
  "smallTown",
  "largeTown",
  "smallCity",
  "largeCity",
  "metropolis",
] as const;
export type SettlementSize = (typeof SETTLEMENT_SIZES)[number];

export const isCity = (size: SettlementSize | undefined): boolean =>
  size === "smallCity" || size === "largeCity" || size === "metropolis";

export const LIFESTYLES = ["wretched", "squalid", "poor", "modest", "comfortable", "wealthy", "aristocratic"] as const;
export type Lifestyle = (typeof LIFESTYLES)[number];

/** What prices come to, in percent, where most people live so. */
export const PRICE_PERCENT: Record<Lifestyle, number> = {
  wretched: 10,
  squalid: 20,
  poor: 50,
  modest: 100,
  comfortable: 120,
  wealthy: 200,
  aristocratic: 500,
};

export const TAX_BASES = ["none", "expenses", "profits"] as const;

/** A place that a party knows. */
export interface SettlementData extends ItemBasics, MarketData {
  size: SettlementSize;
  lifestyle: Lifestyle;
  /** The party is there. */
  here: boolean;
  /** What it takes from a business. A `rising` tax grows with the profit. */
  tax: { on: (typeof TAX_BASES)[number]; percent: number; rising: boolean };
}

export function blankSettlementData(): SettlementData {
  return {
    ...blankBasics(),
    ...blankMarketData(),
    size: "smallTown",
    lifestyle: "modest",
    here: false,
    tax: { on: "expenses", percent: 10, rising: false },
  };
}

export function settlementOf(party: Creature | undefined): ItemOf<"settlement"> | undefined {
  return party && itemsOfType(party, "settlement").find(({ system }) => system.here);
}
