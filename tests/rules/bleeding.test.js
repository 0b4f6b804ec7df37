import { expect, test } from "vitest";
import { ada, brenna, d20, fight } from "./support/index.js";

async function bleeding(victim, count = 2, options = {}) {
  const [table, hero, friend] = fight(victim, ada({ name: "Maud" }), options);
  await table.give(hero, "wounds", "slashing", { count });
  return [table, hero, friend];
}

test("bleeding ignores armor and resistance", async () => {
  const [table, hero] = await bleeding(brenna({ resists: ["slashing", "piercing"] }));
  await table.startTurn(hero);
  expect([hero.hp, hero.risks]).toEqual([42, []]);
});

test("nobody bleeds on another's turn", async () => {
  const [table, hero, friend] = await bleeding(ada());
  await table.startTurn(friend);
  expect(hero.hp).toBe(30);
});

test.each([
  [12, 30],
  [11, 28],
])("after a Medicine check of %i the next turn leaves %i hit points, and the wounds stay open", async (die, hp) => {
  const [table, hero, friend] = await bleeding(ada());
  await table.do("stopBleeding", { actor: friend, patient: hero }, { dice: [d20(die)] });
  await table.startTurn(hero);
  expect([hero.hp, hero.wounds.length]).toEqual([hp, 2]);
});

test("older wounds do not bleed in a new combat", async () => {
  const [table, hero] = await bleeding(ada());
  await table.endCombat();
  table.startCombat();
  await table.startTurn(hero);
  expect([hero.hp, hero.wounds.length]).toEqual([30, 2]);
});

test("bleeding out gives one piercing token and never a failed death save", async () => {
  const [table, hero] = await bleeding(ada({ hurtTo: 1 }), 3);
  await table.startTurn(hero);
  await table.startTurn(hero, { dice: [d20(15)] });
  expect([hero.has("dying"), hero.tokens, hero.deathSaves]).toEqual([true, ["piercing"], { passed: 1, failed: 0 }]);
});

test("with Bleeding off, wounds cost nothing", async () => {
  const [table, hero] = await bleeding(ada(), 2, { rules: { bleeding: false } });
  await table.startTurn(hero);
  expect(hero.hp).toBe(30);
});
