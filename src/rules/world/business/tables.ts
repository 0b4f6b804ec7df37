import type { Ruleset } from "../../ruleset";
import { GP, priceOf, SP } from "../money";
import { LIFESTYLES, PRICE_PERCENT, type SettlementData, type SettlementSize } from "../settlement";
import type { Band } from "../table";

type GradeRow = [
  expenses: number,
  cost: number,
  workdays: number,
  skill: number,
  hands: number,
  master: number,
  hand: number,
];

const GRADES: readonly GradeRow[] = [
  [25 * SP, 160 * GP, 15, 2, 0, 15 * SP, 0],
  [5 * GP, 400 * GP, 20, 3, 1, GP, 2 * SP],
  [10 * GP, 800 * GP, 25, 3, 2, 2 * GP, 4 * SP],
  [20 * GP, 2000 * GP, 50, 4, 3, 3 * GP, 6 * SP],
  [80 * GP, 4000 * GP, 50, 4, 3, 4 * GP, 8 * SP],
  [120 * GP, 8000 * GP, 80, 4, 4, 8 * GP, GP],
  [160 * GP, 20_000 * GP, 125, 5, 5, 12 * GP, 12 * SP],
  [320 * GP, 50_000 * GP, 250, 5, 6, 16 * GP, 15 * SP],
  [640 * GP, 100_000 * GP, 500, 6, 8, 20 * GP, 2 * GP],
];

/** Money is in copper, and all of it follows one standard, so that a business pays as well under either. */
export function gradeFigures(rules: Ruleset, grade: number) {
  const [expenses, cost, workdays, skill, hands, master, hand] = GRADES[grade - 1] as GradeRow;
  const priced = (copper: number) => priceOf(rules, copper, "living");
  return {
    expenses: priced(expenses),
    cost: priced(cost),
    workdays,
    skill,
    hands,
    master: priced(master),
    hand: priced(hand),
  };
}

/** The smallest that the book names of each kind. */
export const LEAST_GRADE = { farm: 1, shop: 1, inn: 3, stage: 3, caravan: 3 } as const;

/** `fee` is for each grade. `builders` is our own figure. */
export const PERMITS: Record<SettlementSize, { maxGrade: number; dc?: number; fee: number; builders: number }> = {
  homestead: { maxGrade: 3, fee: 0, builders: 2 },
  hamlet: { maxGrade: 4, fee: 0, builders: 3 },
  village: { maxGrade: 5, fee: GP, builders: 4 },
  smallTown: { maxGrade: 5, dc: 10, fee: 2 * GP, builders: 5 },
  largeTown: { maxGrade: 6, dc: 12, fee: 5 * GP, builders: 8 },
  smallCity: { maxGrade: 7, dc: 15, fee: 10 * GP, builders: 12 },
  largeCity: { maxGrade: 8, dc: 20, fee: 15 * GP, builders: 16 },
  metropolis: { maxGrade: 9, dc: 25, fee: 20 * GP, builders: 20 },
};

/** The wilds count as a homestead. */
export const permitsIn = (place?: SettlementData) => PERMITS[place?.size ?? "homestead"];

export const permitFee = (rules: Ruleset, place: SettlementData | undefined, grade: number): number =>
  priceOf(rules, permitsIn(place).fee * grade, "living");

export const bribeFor = (rules: Ruleset, place: SettlementData | undefined, grade: number): number =>
  Math.round(permitFee(rules, place, grade) / 2);

export const HEALTHS = ["successful", "struggling", "failing"] as const;

export function askingPrice(
  rules: Ruleset,
  place: SettlementData | undefined,
  grade: number,
  health: (typeof HEALTHS)[number],
): number {
  const step = LIFESTYLES.indexOf(place?.lifestyle ?? "modest") - HEALTHS.indexOf(health);
  return Math.round((gradeFigures(rules, grade).cost * PRICE_PERCENT[LIFESTYLES[step] ?? "wretched"]) / 100);
}

interface Week extends Band {
  /** In multiples of the expenses, and of the two salaries. */
  profit: number;
  hands: number;
  master: number;
}

export const OPERATION: readonly [Week, ...Week[]] = [
  { from: 4, profit: -2, hands: 0, master: 1 },
  { from: 5, profit: -1, hands: 0.5, master: 1 },
  { from: 10, profit: 0, hands: 1, master: 1 },
  { from: 15, profit: 0.5, hands: 1, master: 1 },
  { from: 20, profit: 1, hands: 1, master: 1 },
  { from: 25, profit: 2, hands: 1, master: 1.5 },
  { from: 30, profit: 3, hands: 1, master: 2 },
];

const BRACKET = 50 * GP;

export function taxOn(rules: Ruleset, place: SettlementData | undefined, expenses: number, profit: number): number {
  if (!place || place.tax.on === "none") return 0;
  const { on, percent, rising } = place.tax;
  if (on === "expenses") return Math.round((expenses * percent) / 100);
  const brackets = rising ? Math.floor(profit / priceOf(rules, BRACKET, "living")) : 0;
  return profit > 0 ? Math.round((profit * Math.min(100, percent + 5 * brackets)) / 100) : 0;
}
