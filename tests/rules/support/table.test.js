import { expect, test } from "vitest";
import { ada, bandit, d6, d20, english, fight } from "./index.js";

test.each([
  ["a die that is left over", { dice: [d20(2), d6(1)] }, /never asked for: d6\(1\)/],
  ["a die of the wrong size", { dice: [d6(1)] }, /rolls 1d20, but the script has d6/],
  ["a missing die that has no button", { dice: [d20(20)] }, /rolls 1d100, but the script has no dice left/],
  ["a choice that is never offered", { dice: [d20(2)], choices: ["decline"] }, /never asked for: decline/],
])("%s fails the test that scripted it", async (_, script, error) => {
  const [table, hero, foe] = fight(ada(), bandit());
  await expect(table.attack(foe, "Mace", hero, script)).rejects.toThrow(error);
});

test("wording that is missing or left unfilled fails the test that meets it", () => {
  expect(() => english({ key: "attack.fizzle" })).toThrow(/has no GG.attack.fizzle/);
  expect(() => english({ key: "heal.gained" })).toThrow(/Nothing fills \{amount\}/);
});
