import { IN_COPPER } from "../../inventory/coins";
import type { Gear } from "../../item-basics";
import type { AnyItem } from "../../items";
import type { Ruleset } from "../../ruleset";
import { type Text, t } from "../../text";
import { GP, type Outlay } from "../money";

/** Anything that has a price. */
export type Ware = Extract<AnyItem, { system: Pick<Gear, "price"> }>;

export const hasPrice = (item: AnyItem): item is Ware => "price" in item.system;

export const MAX_MASTERWORK = 3;
const MASTERWORK_PERCENT = 40;

/** In gold: the top of each rarity's range, which the Acquisition table has rows for. */
const BY_RARITY: Record<Gear["rarity"], number> = {
  mundane: 0,
  common: 100,
  uncommon: 500,
  rare: 5000,
  veryRare: 50_000,
  legendary: 250_000,
  artifact: 0,
};
/** A weapon or a shield of +1 is the first of these, and armor of +1 the second. */
const BONUS_RARITIES = ["uncommon", "rare", "veryRare", "legendary"] as const;

export const rarityOf = ({ system }: Ware): Gear["rarity"] => ("rarity" in system ? system.rarity : "mundane");
export const isMagical = (item: Ware): boolean => rarityOf(item) !== "mundane";
export const isTreasure = ({ type, system }: Ware): boolean => type === "equipment" && system.kind === "treasure";
const ownCopper = ({ system: { price } }: Ware) => price.value * IN_COPPER[price.denomination];

/** What one of a thing costs by the books, in copper. One of a bundle may cost a fraction, and at 0 it has no price. */
export interface Listing {
  copper: number;
  outlay: Outlay;
}

function magicCopper(item: Ware): number {
  const { type, system } = item;
  const gold = BY_RARITY[rarityOf(item)];
  const isUsedUp = type === "ammunition" || ("consumable" in system && system.consumable);
  return gold && (gold / (isUsedUp ? 2 : 1) + ("plainValue" in system ? system.plainValue : 0)) * GP;
}

/** `pricesMagic` is for a seller who names a price where the table's rules have none. */
export function listingOf({ tuning }: Ruleset, item: Ware, pricesMagic = tuning.magicTrade): Listing {
  const copper = ownCopper(item);
  if (isMagical(item)) return { copper: copper || (pricesMagic ? magicCopper(item) : 0), outlay: "magic" };
  const { type, system } = item;
  if (!tuning.masterworkTrade || !("masterwork" in system) || system.masterwork === 0)
    return { copper, outlay: "goods" };
  const isBodyArmor = type === "armor" && system.slot !== "shield";
  const rarity = BONUS_RARITIES[Math.min(system.masterwork, MAX_MASTERWORK) - Number(!isBodyArmor)] ?? "legendary";
  return { copper: copper + (BY_RARITY[rarity] * GP * MASTERWORK_PERCENT) / 100, outlay: "masterwork" };
}

export function canBeMasterwork({ tuning }: Ruleset, item: Ware): boolean {
  return tuning.masterworkTrade && "masterwork" in item.system && item.system.masterwork === 0 && !isMagical(item);
}

/** How many are priced together. The book prices ammunition by the score. */
export const lotOf = (item: AnyItem): number => (item.type === "ammunition" && !isMagical(item) ? 20 : 1);

/** "Longsword +1" is the magic one. */
export const masterworkName = (name: string, bonus: number): Text =>
  bonus > 0 ? t("market.masterworkName", { name, bonus }) : name;
