import { expect, test } from "vitest";
import { chanceToHit } from "../../../src/rules/core/chance.ts";
import { parseFormula } from "../../../src/rules/dice/formula.ts";

test.each([
  ["+4 against AC 15 hits half the time", 4, "0", 0, 0, 15, 0.5],
  ["advantage misses only when both dice do", 4, "0", 1, 0, 15, 0.75],
  ["disadvantage hits only when both dice do", 4, "0", -1, 0, 15, 0.25],
  ["a second source of advantage adds 1", 4, "0", 1, 1, 15, 1 - 0.45 ** 2],
  ["a 20 hits any AC", 0, "0", 0, 0, 40, 0.05],
  ["a 1 misses any AC", 30, "0", 0, 0, 5, 0.95],
  ["a bonus d4 is worth 2.5", 4, "1d4", 0, 0, 15, 0.625],
  ["a penalty d4 costs as much", 4, "-1d4", 0, 0, 15, 0.375],
  ["a bonus die counts only the faces that reach", 0, "1d4", 0, 0, 23, 0.0625],
  ["a heap of dice counts as its average", -170, "50d6", 0, 0, 16, 0.5],
])("%s", (_, modifier, bonus, sign, extra, ac, chance) => {
  expect(chanceToHit(modifier, parseFormula(bonus), { sign, extra }, ac)).toBeCloseTo(chance, 10);
});
