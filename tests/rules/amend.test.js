import { expect, test } from "vitest";
import { ada, bandit, d6, d8, d20, fight, refusal } from "./support/index.js";

async function attacked(options, victim = ada()) {
  const [table, hero, foe] = fight(victim, bandit());
  return [table, hero, foe, await table.attack(foe, "Mace", hero, options)];
}
const hit = { dice: [d20(9), d8(5)] };

test("a forgotten bonus turns a miss into a hit on the same d20", async () => {
  const [table, hero, , card] = await attacked({ dice: [d20(7)] });
  await table.amend(card, { bonus: "1" }, { dice: [d8(5)] });
  expect([card.sum("Attack").total, hero.hp]).toEqual([10, 25]);
});

test("cover turns a hit into a miss, and without it the same damage returns", async () => {
  const [table, hero, , card] = await attacked(hit);
  await table.amend(card, { cover: "half" });
  expect([card.lines, hero.hp]).toEqual([["Miss", "The cover takes the blow"], 30]);
  await table.amend(card, { cover: "none" });
  expect(hero.hp).toBe(25);
});

test("forgotten advantage rolls only the second die", async () => {
  const [table, , , card] = await attacked(hit);
  await table.amend(card, { advantage: ["Help"] }, { dice: [d20(14)] });
  expect(card.sum("Attack").total).toBe(16);
});

test("forgotten damage joins the same hit, and can meet the threshold", async () => {
  const [table, hero, , card] = await attacked(hit);
  await table.amend(card, { damage: "2d6" }, { dice: [d6(4, 5)] });
  expect([hero.hp, hero.risks]).toEqual([16, ["bludgeoning"]]);
});

test.each([
  ["leaves it a hit keeps", { ac: 1 }, 15, ["bludgeoning"]],
  ["makes it a miss takes back", { ac: 5 }, 30, []],
])("an amendment that %s the wound and its bleeding", async (_, change, hp, wounds) => {
  const [table, hero, foe, card] = await attacked({ ...hit, extraDamage: "9" });
  await table.endTurn(foe, { dice: [d20(8)] });
  await table.startTurn(hero);
  await table.amend(card, change);
  expect([hero.hp, hero.wounds]).toEqual([hp, wounds]);
});

test("a shield raised against the attack is damaged once", async () => {
  const [table, hero, , card] = await attacked(
    { choices: ["raiseShield"], dice: [d20(11)] },
    ada({ gear: ["Shield"] }),
  );
  await table.amend(card, { bonus: "1" }, { dice: [d8(5)] });
  expect([hero.hp, hero.ac]).toEqual([25, 11]);
});

test("a shield stays damaged though the blow that it failed to stop has felled its bearer", async () => {
  const bearer = ada({ gear: ["Shield"], hurtTo: 3 });
  const [table, hero, , card] = await attacked({ choices: ["raiseShield"], dice: [d20(13), d8(5)] }, bearer);
  await table.amend(card, { bonus: "1" });
  expect([hero.hp, hero.ac]).toEqual([0, 11]);
  await table.amend(card, { bonus: "-2" });
  expect([hero.hp, hero.ac]).toEqual([3, 11]);
});

test("a reaction regained since the attack is not offered against it", async () => {
  const [table, hero, foe] = await attacked({ choices: ["raiseShield"], dice: [d20(10)] }, ada({ gear: ["Shield"] }));
  const second = await table.attack(foe, "Mace", hero, { dice: [d20(12), d8(5)] });
  await table.startTurn(hero);
  await table.amend(second, { bonus: "1" });
  expect([hero.hp, second.waiting]).toEqual([25, []]);
});

test.each([
  ["attacker", { bonus: "1" }, true],
  ["attacker", { cover: "half" }, true],
  ["attacker", { ac: -1 }, false],
  ["target", { ac: 5 }, true],
  ["target", { ac: 5, damageType: undefined }, true],
  ["target", { cover: "half" }, true],
  ["target", { bonus: "-5" }, false],
  ["target", { damage: "-5" }, false],
  ["bystander", { cover: "half" }, false],
])("the %s's owner may amend %o: %s", async (who, change, allowed) => {
  const [table, hero, foe, card] = await attacked(hit);
  const attempt = table.amend(card, change, { by: { attacker: [foe], target: [hero], bystander: [] }[who] });
  if (allowed) await expect(attempt).resolves.toBeDefined();
  else expect(await refusal(attempt)).toMatch(/Only that creature's owner/);
});

test("a bad formula leaves the attack as it was", async () => {
  const [table, hero, , card] = await attacked(hit);
  expect(await refusal(table.amend(card, { bonus: "oops" }))).toMatch(/cannot be read/);
  expect([hero.hp, card.sum("Attack").total]).toEqual([25, 11]);
});

test("an undone attack cannot be amended", async () => {
  const [table, , , card] = await attacked(hit);
  await table.undo(card);
  expect(await refusal(table.amend(card, { bonus: "1" }))).toMatch(/no rolled attack/);
});

test("exhaustion gained since a natural 1 does not make it a fumble", async () => {
  const [table, , foe, card] = await attacked({ dice: [d20(1)] });
  foe.system.attributes.exhaustion = 3;
  await table.amend(card, { bonus: "1" });
  expect(card.lines).toEqual(["Miss"]);
});

test("amending a blocked attack in a later round leaves that round's reaction unspent", async () => {
  const [table, hero, , card] = await attacked(
    { choices: ["raiseShield"], dice: [d20(10)] },
    ada({ gear: ["Shield"] }),
  );
  await table.startTurn(hero);
  await table.amend(card, { bonus: "1" });
  expect([hero.has("reactionSpent"), hero.hp, hero.ac]).toEqual([false, 30, 11]);
});
