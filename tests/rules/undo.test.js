import { expect, test } from "vitest";
import { ada, bandit, d8, d20, fight, refusal, totalling } from "./support/index.js";

const hardHit = { extraDamage: "10", dice: [d20(12), d8(4)] };

test("undoing an attack takes back its wound, the bleeding, the token and the injury", async () => {
  const [table, hero, foe] = fight(ada(), bandit());
  const before = table.snapshot();
  const attack = await table.attack(foe, "Mace", hero, hardHit);
  await table.endTurn(foe, { dice: [d20(1)] });
  await table.startTurn(hero);
  await table.endCombat({ dice: [totalling(4, 6, 12), d20(4, 9)] });
  expect([hero.hp, hero.wounds.length, hero.injuries.length]).toEqual([15, 1, 1]);
  await table.undo(attack);
  expect(table.snapshot()).toEqual(before);
});

test("unrelated later damage stays, as does another wound's bleeding", async () => {
  const [table, hero] = fight(ada({ hp: 100 }));
  const first = await table.damage(hero, 28, "fire");
  await table.damage(hero, 30, "cold");
  await table.startTurn(hero);
  await table.undo(first);
  expect([hero.hp, hero.wounds, hero.tokens]).toEqual([69, ["cold"], ["cold"]]);
});

test("undoing one of two risks takes back their roll, and the other is still confirmed", async () => {
  const [table, hero] = fight(ada({ hp: 100 }));
  const first = await table.damage(hero, 14, "fire");
  await table.damage(hero, 15, "cold");
  await table.endTurn(hero, { dice: [d20(10)] });
  await table.undo(first);
  expect([hero.wounds, hero.risks]).toEqual([[], ["cold"]]);
  expect((await table.endTurn(hero)).waiting).toEqual(["Confirmation Roll, DC 14"]);
});

test("undoing a hit takes away the button of its open Confirmation Roll", async () => {
  const [table, hero] = fight(ada());
  const hit = await table.damage(hero, 14, "fire");
  const turn = await table.endTurn(hero);
  await table.undo(hit);
  expect([turn.waiting, hero.risks]).toEqual([[], []]);
});

test("undoing the blow that dropped someone takes back the death saves and the death", async () => {
  const [table, hero] = fight(ada({ hurtTo: 5 }));
  const before = table.snapshot();
  const blow = await table.damage(hero, 5, "fire");
  for (const die of [1, 2]) await table.startTurn(hero, { dice: [d20(die)] });
  await table.undo(blow);
  expect(table.snapshot()).toEqual(before);
});

test("undoing a blocked attack mends the shield and returns the reaction", async () => {
  const [table, hero, foe] = fight(ada({ gear: ["Shield"] }), bandit());
  const before = table.snapshot();
  await table.undo(await table.attack(foe, "Mace", hero, { choices: ["raiseShield"], dice: [d20(10)] }));
  expect(table.snapshot()).toEqual(before);
});

test("a card is undone once only", async () => {
  const [table, hero] = fight(ada({ hurtTo: 20 }));
  const card = await table.damage(hero, 5, "fire");
  await table.undo(card);
  expect([await refusal(table.undo(card)), hero.hp]).toEqual(["That card is already undone.", 20]);
});

test.each([
  [
    "somebody has since healed the creature that it dropped",
    10,
    (table, hero) => table.heal(hero, 3),
    /later card \(Healing\)/,
  ],
  ["healing has left no room for the hit points", 2, (table, hero) => table.heal(hero, 30), /no room/],
  ["a later blow has dropped the creature", 2, (table, hero) => table.damage(hero, 8, "cold"), /brought them down/],
])("Undo refuses whole when %s, until that is undone", async (_, amount, goOn, notice) => {
  const [table, hero] = fight(ada({ hurtTo: 10 }));
  const start = table.snapshot();
  const card = await table.damage(hero, amount, "fire");
  const later = await goOn(table, hero);
  const before = table.snapshot();
  expect(await refusal(table.undo(card))).toMatch(notice);
  expect(table.snapshot()).toEqual(before);
  await table.undo(later);
  await table.undo(card);
  expect(table.snapshot()).toEqual(start);
});

test("a deleted target does not stop the rest from being undone", async () => {
  const [table, hero, foe] = fight(ada(), bandit());
  const card = await table.damage([hero, foe], 5, "fire");
  table.creatures.delete(foe.id);
  await table.undo(card);
  expect(hero.hp).toBe(30);
});
