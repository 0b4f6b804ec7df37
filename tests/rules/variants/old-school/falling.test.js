import { describe, expect, test } from "vitest";
import { camp, creature, d6, d20, only, refusal, sized, totalling } from "./support.js";

async function drop(feet, dice, { rules = only("falling"), size = "med", surface, first, ...more } = {}) {
  const [table, who] = camp(creature("Cole", { hp: 1000, ...sized(size), ...more }), rules);
  if (first) await table.switchOn(who, first);
  const cards = await table.do("fall", { actor: who, feet, surface }, { dice });
  return { table, who, cards, outcome: [1000 - who.hp, who.has("prone")] };
}

describe("a plain fall", () => {
  test.each([
    [9, 0],
    [10, 1],
    [39, 3],
    [200, 20],
    [500, 20],
  ])("of %i feet is %id6, onto anything", async (feet, count) => {
    const { outcome } = await drop(feet, totalling(count, 6, 3 * count), {
      rules: only(),
      size: "grg",
      surface: "soft",
    });
    expect(outcome).toEqual([3 * count, count > 0]);
  });

  test("tells other rules what it is, and can be undone", async () => {
    const { table, who, cards } = await drop(10, [d6(4)], { rules: only() });
    expect(cards.steps.at(-1).input.facts).toEqual(["falling"]);
    await table.undo(cards);
    expect([who.hp, who.has("prone")]).toEqual([1000, false]);
  });

  test("leaves standing one whom it cannot hurt", async () => {
    const system = { traits: { di: { value: ["bludgeoning"] } } };
    expect((await drop(10, [d6(4)], { rules: only(), system })).outcome).toEqual([0, false]);
  });

  test("needs a height", async () => expect(await refusal(() => drop(0, []))).toMatch(/feet/));
});

describe("a fall by size", () => {
  test.each([
    ["tiny", 2],
    ["sm", 4],
    ["med", 6],
    ["lg", 8],
    ["huge", 10],
    ["grg", 12],
  ])("of 60 feet deals a %s creature 6d%i", async (size, faces) => {
    expect((await drop(60, [d20(19), totalling(6, faces, 11)], { size })).outcome).toEqual([11, true]);
  });

  test.each([500, 900])("of %i feet deals a Gargantuan one 50d12, with no check", async (feet) => {
    expect((await drop(feet, totalling(50, 12, 300), { size: "grg" })).outcome).toEqual([300, true]);
  });

  test.each([
    [15, "hard", [d6(6, 6, 5)], [8, false]],
    [14, "hard", [d6(6, 6, 5)], [17, true]],
    [14, "soft", [d6(6, 6, 5)], [4, true]],
    [15, "soft", [d6(6, 6, 5)], [2, false]],
    [1, "hard", [], [18, true]],
  ])("of 30 feet, with Acrobatics at %i onto a %s surface", async (roll, surface, dice, outcome) => {
    expect((await drop(30, [d20(roll), dice], { surface })).outcome).toEqual(outcome);
  });

  test("allows the helpless no check", async () => {
    expect((await drop(10, [d6(3)], { first: "stunned" })).outcome).toEqual([3, true]);
  });
});
