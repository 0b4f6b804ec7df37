import { expect, test } from "vitest";
import { ada, bandit, d8, d20, d100, fight } from "./support/index.js";

const raise = ["raiseShield"];
const shielded = (more, options = {}) => fight(ada({ gear: ["Shield"], ...more }), bandit(), options);

test("a melee hit waits for the defender, and a raised shield turns it aside at the cost of 1 AC", async () => {
  const [table, hero, foe] = shielded();
  const card = await table.attack(foe, "Mace", hero, { dice: [d20(11)] });
  expect(card.waiting).toEqual(["The defender's reaction"]);
  await table.resume(card, { choices: raise });
  expect([hero.hp, hero.ac, card.waiting]).toEqual([30, 11, []]);
});

test("a blow that beats the raised shield still lands, and still damages it", async () => {
  const [table, hero, foe] = shielded();
  await table.attack(foe, "Mace", hero, { choices: raise, dice: [d20(12), d8(4)] });
  expect([hero.hp, hero.ac]).toEqual([26, 11]);
});

test("full automation declines the reaction", async () => {
  const [table, hero, foe] = shielded({}, { automatic: true });
  await table.attack(foe, "Mace", hero, { dice: [d20(11), d8(4)] });
  expect([hero.hp, hero.ac]).toEqual([26, 12]);
});

test("the reaction comes back with the defender's turn, and a shield at 0 AC is destroyed", async () => {
  const [table, hero, foe] = shielded();
  const waitsFor = async () => (await table.attack(foe, "Mace", hero, { dice: [d20(12)] })).waiting;
  await table.attack(foe, "Mace", hero, { choices: raise, dice: [d20(10)] });
  expect(await waitsFor()).toEqual(["Roll damage"]);
  await table.startTurn(hero);
  const last = await table.attack(foe, "Mace", hero, { choices: raise, dice: [d20(10)] });
  expect(last.text).toMatch(/Shield is destroyed/);
  await table.startTurn(hero);
  expect([await waitsFor(), hero.ac]).toEqual([["Roll damage"], 10]);
});

test.each([
  ["an arrow", "Shortbow", {}, [d20(11)]],
  ["a natural 20", "Mace", {}, [d20(20), d100(1), d20(2)]],
  ["a hit on someone at Exhaustion 4", "Mace", { exhaustion: 4 }, [d20(11)]],
])("no shield is raised against %s", async (_, weapon, defender, dice) => {
  const [table, hero, foe] = shielded(defender);
  expect((await table.attack(foe, weapon, hero, { dice })).waiting).toEqual(["Roll damage"]);
});

test("of two hits that wait at once, only one can be blocked", async () => {
  const [table, hero, foe] = shielded();
  const first = await table.attack(foe, "Mace", hero, { dice: [d20(11)] });
  const second = await table.attack(foe, "Mace", hero, { dice: [d20(11)] });
  await table.resume(first, { choices: raise });
  expect(second.waiting).toEqual(["Roll damage"]);
});
