import type { Ruleset } from "../../ruleset";
import { type Text, t } from "../../text";
import { GP } from "../money";
import { isCity, PRICE_PERCENT, type SettlementData } from "../settlement";
import type { Listing } from "./prices";

/** The most that everyday goods cost by the books, which is also all that a town's vendors deal in. */
export const EVERYDAY = 100 * GP;
const PREMIUM = 500 * GP;
const SUPPLY_PERCENT = { abundant: 50, usual: 100, scarce: 150 };

export interface Factor {
  label: Text;
  percent: number;
}

export const vendorsLimit = ({ size }: SettlementData): number => (isCity(size) ? PREMIUM : EVERYDAY);

/** A poor place makes only everyday things cheaper. Magic and masterwork cost the same everywhere. */
export function localFactors({ tuning }: Ruleset, place: SettlementData, { copper, outlay }: Listing): Factor[] {
  if (outlay === "magic" || outlay === "masterwork") return [];
  const { lifestyle, supply } = place;
  const wealth = Math.max(PRICE_PERCENT[lifestyle], copper > EVERYDAY ? 100 : 0);
  return [
    { label: t(`lifestyle.${lifestyle}`), percent: tuning.localMarkets ? wealth : 100 },
    {
      label: t(`market.supply.${supply}`),
      percent: tuning.vendors && outlay === "goods" ? SUPPLY_PERCENT[supply] : 100,
    },
  ].filter(({ percent }) => percent !== 100);
}

export const scaled = (copper: number, factors: readonly Factor[]): number =>
  factors.reduce((sum, { percent }) => (sum * percent) / 100, copper);
