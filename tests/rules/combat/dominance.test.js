import { expect, test } from "vitest";
import { d20, duel, prospect } from "./support.js";

test.each([
  ["evenly matched", [], [], "nobody", /evenly/],
  ["against a stunned foe", [], ["stunned"], "attacker", /^advantage.*Stunned/],
  ["against a poisoned foe", [], ["poisoned"], "attacker", /foe's disadvantage: Poisoned/],
  ["while poisoned", ["poisoned"], [], "defender", /Poisoned/],
  ["when both are poisoned", ["poisoned"], ["poisoned"], "nobody", /evenly/],
])("Dominance %s is worked out with its reason", async (_, own, theirs, holder, why) => {
  const [table, hero, foe] = duel();
  for (const key of own) await table.switchOn(hero, key);
  for (const key of theirs) await table.switchOn(foe, key);
  expect(prospect(table, hero, foe).dominance).toEqual([holder, expect.stringMatching(why)]);
});

test.each([
  ["ground", "attacker", "better ground"],
  ["foeGround", "defender", "better ground"],
  ["nobody", "nobody", "the table's call"],
  ["defender", "defender", "the table's call"],
])("calling it as %s overrides the working", async (dominance, ...expected) => {
  const [table, hero, foe] = duel();
  await table.switchOn(foe, "poisoned");
  expect(prospect(table, hero, foe, { dominance }).dominance).toEqual(expected);
});

test("advantage from the dialog gives Dominance, and the card says so", async () => {
  const [table, hero, foe] = duel();
  const card = await table.attack(hero, "Club", foe, { advantage: ["High ground"], dice: [d20(2, 3)] });
  expect(card.lines).toContain("Ada has Dominance (advantage: High ground)");
});
