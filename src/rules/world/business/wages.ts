import { WEEK_DAYS } from "../../core/clock";
import type { Ruleset } from "../../ruleset";
import { GP, priceOf, SP } from "../money";
import { LIFESTYLES, type SettlementData, type SettlementSize } from "../settlement";
import { rowFor } from "../table";
import type { DANGERS, DEMANDS, HirelingData } from "./data";

type Span = readonly [least: number, most: number];

const FOR_HIRE: Record<SettlementSize, { modifier: Span; cr: Span }> = {
  homestead: { modifier: [1, 3], cr: [0, 3] },
  hamlet: { modifier: [1, 4], cr: [1 / 4, 4] },
  village: { modifier: [2, 5], cr: [1 / 2, 4] },
  smallTown: { modifier: [2, 7], cr: [1, 5] },
  largeTown: { modifier: [3, 8], cr: [2, 5] },
  smallCity: { modifier: [4, 10], cr: [3, 6] },
  largeCity: { modifier: [5, 12], cr: [3, 6] },
  metropolis: { modifier: [6, 15], cr: [3, 7] },
};

export const forHireIn = (place?: SettlementData) => FOR_HIRE[place?.size ?? "homestead"];

function laborerWage({ lifestyle = "modest" }: Partial<SettlementData> = {}): number {
  const above = LIFESTYLES.indexOf(lifestyle) - LIFESTYLES.indexOf("modest");
  return (above < 0 ? 1 : above > 0 ? 5 : 2) * SP;
}

/** A gold piece a point up to +8, then double for each point up to +12, then 8 more a point. */
function skilledWage(modifier: number): number {
  return (modifier <= 8 ? modifier : modifier <= 12 ? 2 ** (modifier - 5) : 128 + 8 * (modifier - 12)) * GP;
}

const BELOW_CR_1 = [
  { from: 0, gold: 0.5 },
  { from: 1 / 8, gold: 1 },
  { from: 1 / 4, gold: 2 },
  { from: 1 / 2, gold: 5 },
] as const;
const FROM_CR_1 = [
  10, 15, 35, 65, 100, 145, 195, 255, 325, 400, 485, 575, 675, 785, 900, 1025, 1155, 1295, 1445, 1600, 1765, 1935, 2115,
  2305, 2500, 2705, 2915, 3135, 3365, 3600,
];
const FOR_SPELLS = [
  { from: 0, times: 1 },
  { from: 1, times: 1.5 },
  { from: 4, times: 2 },
  { from: 6, times: 3 },
  { from: 8, times: 5 },
] as const;
const FOR_DEMAND = { usual: 1, common: 0.5, rare: 2 };
const FOR_DANGER = { retainer: 1, lethal: 2, deadly: 4 };

export interface Offer extends Pick<HirelingData, "kind" | "modifier" | "cr"> {
  demand: (typeof DEMANDS)[number];
  danger: (typeof DANGERS)[number];
  /** The highest level of harmful spell that it casts. */
  spellLevel: number;
}

/** Copper a day for one. */
export function wageFor(
  rules: Ruleset,
  place: SettlementData | undefined,
  { kind, modifier, cr, demand, danger, spellLevel }: Offer,
): number {
  if (kind === "laborer") return priceOf(rules, laborerWage(place), "wages");
  if (kind === "skilled") return priceOf(rules, skilledWage(modifier) * FOR_DEMAND[demand], "wages");
  const gold = FROM_CR_1[Math.floor(cr) - 1] ?? rowFor(BELOW_CR_1, cr).gold;
  const { times } = rowFor(FOR_SPELLS, spellLevel);
  return priceOf(rules, gold * GP * times * FOR_DANGER[danger], "mercenaries");
}

export const leastDays = ({ kind, cr }: Pick<Offer, "kind" | "cr">): number =>
  kind === "mercenary" ? Math.max(WEEK_DAYS, Math.ceil(cr)) : 1;
