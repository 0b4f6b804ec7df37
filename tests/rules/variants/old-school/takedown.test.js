import { describe, expect, test } from "vitest";
import { outcomeOfTakedown } from "../../../../src/rules/variants/old-school/takedown.ts";
import { ada, bandit, camp, d20, only, refusal, totalling } from "./support.js";

async function stalk(foe = {}, own = {}) {
  const [table, rogue, guard] = camp(ada({ dex: 16, ...own }), bandit({ cr: 1, ...foe }), only("takedown"));
  await table.switchOn(rogue, "hiding");
  const strike = (dice, more) => table.act(rogue, "takedown", { target: guard, dice, ...more });
  return { table, rogue, guard, strike };
}

test.each([
  [-2, "2 clean 1 scramble"],
  [0, "2 clean 1 scramble"],
  [1, "4 clean 3 subdue 1 scramble"],
  [2, "6 clean 5 subdue 3 scramble 1 fail"],
  [3, "7 clean 6 subdue 4 scramble 1 fail"],
  [4, "9 clean 7 subdue 5 scramble 1 fail"],
  [5, "11 clean 9 subdue 6 scramble 1 fail"],
  [6, "13 clean 10 subdue 7 scramble 1 fail"],
  [7, "15 clean 11 subdue 8 scramble 1 fail"],
  [8, "16 clean 12 subdue 9 scramble 1 fail"],
  [9, "18 clean 14 subdue 10 scramble 1 fail"],
  [10, "20 clean 15 subdue 11 scramble 1 fail"],
  [12, "20 clean 15 subdue 11 scramble 1 fail"],
])("row %i starts its results at %s", (row, starts) => {
  const results = Array.from({ length: 20 }, (_, index) => outcomeOfTakedown(row, index + 1));
  const found = [...new Set(results)].reverse().map((result) => `${results.indexOf(result) + 1} ${result}`);
  expect(found.join(" ")).toBe(starts);
});

test("a clean kill leaves the killer hidden, and can be undone", async () => {
  const { table, rogue, guard, strike } = await stalk();
  const cards = await strike([d20(4)]);
  expect([guard.has("dead"), rogue.has("hiding")]).toEqual([true, true]);
  await table.undo(cards);
  expect([guard.has("dead"), guard.hp]).toEqual([false, 30]);
});

test.each([
  [30, true],
  [29, false],
])("a struggle on a 3 with +3 rolls 6d6: %i against 30 hit points kills: %s", async (total, dies) => {
  const { guard, strike } = await stalk();
  const cards = await strike([d20(3), totalling(6, 6, total)]);
  expect([guard.has("dead"), cards.waiting.length]).toEqual([dies, Number(!dies)]);
});

test("alertness moves the row: as the GM has set it, or as named", async () => {
  const busy = await stalk({ system: { watch: { busy: true } } });
  await busy.strike([d20(2)]);
  expect(busy.guard.has("dead")).toBe(true);
  const { rogue, strike } = await stalk();
  const cards = await strike([d20(3)], { variant: "searching" });
  expect([cards.lines.includes("Raises the alarm"), rogue.has("hiding"), cards.waiting]).toEqual([
    true,
    false,
    ["Bandit"],
  ]);
});

test.each([
  ["Silence it", [2, 15], "dead"],
  ["Subdue it", [15, 2], "gagged"],
  ["Slip away", [15, 2]],
  ["Shift the blame", [15, 2]],
])("a scramble: %s", async (way, rolls, left) => {
  const won = await stalk();
  expect((await won.strike([d20(1, ...rolls)], { choices: [way] })).lines).toContain("Raises no alarm");
  expect(["dead", "gagged"].find((key) => won.guard.has(key))).toBe(left);
  const lost = await stalk();
  expect((await lost.strike([d20(1, 2, left === "dead" ? 2 : 15)], { choices: [way] })).lines).toContain(
    "Raises the alarm",
  );
});

test("a failed study bars that target for ten minutes", async () => {
  const { table, guard, strike } = await stalk({ cr: 3 });
  await strike([d20(2)]);
  expect(await refusal(() => strike([]))).toMatch(/Baffled/);
  await table.passTime(600);
  await strike([d20(3, 7)]);
  expect(guard.has("dead")).toBe(true);
});

describe("is refused", () => {
  test.each([
    [{ cr: 4 }, {}],
    [{ cr: 11 }, { level: 20 }],
    [{ type: "ooze" }, {}],
    [{ resists: ["bludgeoning"] }, {}],
    [{ kind: "character" }, {}],
  ])("against %j", async (foe, own) => {
    const { strike } = await stalk(foe, own);
    expect(await refusal(() => strike([]))).toMatch(/beyond a takedown/);
  });

  test("in combat, and in plain sight", async () => {
    const { table, rogue, strike } = await stalk();
    await table.do("switchCondition", { actor: rogue, key: "hiding", on: false });
    expect(await refusal(() => strike([]))).toMatch(/not hidden/);
    await table.switchOn(rogue, "hiding");
    table.startCombat();
    expect(await refusal(() => strike([]))).toMatch(/combat|fight/);
  });
});
