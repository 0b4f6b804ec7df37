import { type Explained, explained, t } from "../../text";
import { GP } from "../money";
import type { Lifestyle, SettlementData, SettlementSize } from "../settlement";

export const ALWAYS_DC = 1;
export const NEVER_DC = 21;

/** The price in copper of each DC from 1 up. */
const PRICES = [
  ...[1, 3, 5, 7, 9, 10, 30, 50, 70, 90],
  ...[1, 20, 40, 60, 80, 100, 180, 260, 340, 420, 500].map((gold) => gold * GP),
  ...[1400, 2300, 3200, 4100, 5000, 14_000, 23_000, 32_000, 50_000, 250_000].map((gold) => gold * GP),
];

const SIZE_DC: Record<SettlementSize, number> = {
  homestead: 3,
  hamlet: 2,
  village: 1,
  smallTown: 0,
  largeTown: -3,
  smallCity: -6,
  largeCity: -9,
  metropolis: -12,
};

const LIFESTYLE_DC: Record<Lifestyle, number> = {
  wretched: 6,
  squalid: 4,
  poor: 2,
  modest: 0,
  comfortable: -1,
  wealthy: -2,
  aristocratic: -5,
};

export const priceAtDc = (dc: number): number => PRICES[dc - 1] ?? Infinity;

/** The closest row's. Halfway between two, it is the lower. */
export function dcOfPrice(copper: number): number {
  if (copper > priceAtDc(PRICES.length)) return PRICES.length + 1;
  return PRICES.findIndex((price, index) => copper <= (price + priceAtDc(index + 2)) / 2) + 1;
}

export function placeParts({ size, lifestyle }: SettlementData) {
  return [
    { label: t(`settlementSize.${size}`), value: SIZE_DC[size] },
    { label: t(`lifestyle.${lifestyle}`), value: LIFESTYLE_DC[lifestyle] },
  ];
}

/** `copper` is the price in that place by the books, so the silver standard makes nothing easier to find. */
export function acquisitionDc(place: SettlementData, copper: number): Explained {
  return explained([{ label: t("market.byPrice"), value: dcOfPrice(copper) }, ...placeParts(place)]);
}
