import { itemKey } from "../../catalog";
import { abilityModifier, type Creature } from "../../creature";
import { abilityPart } from "../../figures";
import { type Explained, explained, t } from "../../text";
import { tally } from "./tally";

export function brawlHitPoints(brawler: Creature): Explained {
  const { label, value } = abilityPart(brawler, "con");
  return explained([
    { label: t("part.base"), value: 10 },
    { label, value: Math.max(0, 3 * value) },
  ]);
}

export const brawlAc = (brawler: Creature): Explained =>
  explained([{ label: t("part.base"), value: 13 }, abilityPart(brawler, "dex")]);

export const fightLeft = (brawler: Creature): number =>
  Math.max(0, brawlHitPoints(brawler).total - tally(brawler, "bruises"));

const isHardened = ({ items, reading }: Creature) =>
  items.some((item) => itemKey(item) === "alcohol-resistance" && !reading?.items[item._id]?.idle);

/** The mugs that it can drink and stay sober. */
export const headForDrink = (brawler: Creature): number =>
  Math.max(1, 1 + abilityModifier(brawler, "con")) * (isHardened(brawler) ? 2 : 1);

export const isDrunk = (brawler: Creature): boolean => tally(brawler, "mugs") > headForDrink(brawler);

/** The DC of the save against exhaustion that this round ends with, if it has one. */
export const fatigueDc = (round: number): number | undefined =>
  round >= 6 && round % 3 === 0 ? 13 + (round - 6) / 3 : undefined;
