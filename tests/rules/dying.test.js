import { expect, test } from "vitest";
import { deathSaveDc } from "../../src/rules/core/dying.ts";
import { buildRuleset } from "../../src/rules/registry.ts";
import { ada, bandit, d4, d8, d20, fight, refusal } from "./support/index.js";

/** Ada is dying, with a death save DC of 11 and one cold token. */
async function down({ medicine = 0, ...options } = {}) {
  const [table, hero, friend] = fight(
    ada({ hurtTo: 1 }),
    ada({ name: "Maud", skills: { med: medicine }, gear: ["Mace"] }),
    options,
  );
  await table.damage(hero, 1, "cold");
  return [table, hero, friend];
}

test("a character at 0 hit points is dying and prone, with a token", async () => {
  const [, hero] = await down();
  expect([hero.has("dying"), hero.has("prone"), hero.tokens]).toEqual([true, true, ["cold"]]);
});

test.each([
  ["a lesser NPC dies", {}, {}, "dead"],
  ["an important NPC is dying", { important: true }, {}, "dying"],
  ["an NPC struck nonlethally is stable", {}, { nonlethal: true, dice: [d4(1)] }, "stable"],
])("at 0 hit points %s", async (_, npc, blow, state) => {
  const [table, foe] = fight(bandit({ hurtTo: 3, ...npc }));
  await table.damage(foe, 3, "cold", blow);
  expect(["dead", "dying", "stable"].filter((key) => foe.has(key))).toEqual([state]);
});

test.each([
  [30, false],
  [31, true],
])("%i damage to someone with 1 of 30 hit points kills outright: %s", async (amount, dead) => {
  const [table, hero] = fight(ada({ hurtTo: 1 }));
  await table.damage(hero, amount, "cold");
  expect(hero.has("dead")).toBe(dead);
});

test.each([
  [6, 14],
  [10, 12],
  [12, 12],
  [14, 11],
  [16, 11],
  [18, 10],
])("Constitution %i makes death saves DC %i", (con, dc) => {
  expect(deathSaveDc(ada({ con }), buildRuleset()).total).toBe(dc);
});

test.each([
  [11, 1, 0, 0],
  [10, 0, 1, 0],
  [1, 0, 2, 0],
  [20, 0, 0, 1],
])("a death save of %i leaves %i passed, %i failed and %i hit points", async (die, passed, failed, hp) => {
  const [table, hero] = await down();
  await table.startTurn(hero, { dice: [d20(die)] });
  expect([hero.deathSaves, hero.hp]).toEqual([{ passed, failed }, hp]);
});

test("three failures kill", async () => {
  const [table, hero] = await down();
  for (const die of [5, 15, 1]) await table.startTurn(hero, { dice: [d20(die)] });
  expect([hero.has("dead"), hero.has("dying")]).toEqual([true, false]);
});

test("three passes stabilize at the cost of exhaustion, and the creature wakes in 1d4 hours", async () => {
  const [table, hero] = await down();
  for (const dice of [[d20(15)], [d20(15)], [d20(15), d4(2)]]) await table.startTurn(hero, { dice });
  expect([hero.has("stable"), hero.exhaustion, hero.hp]).toEqual([true, 1, 0]);
  await table.passTime(2 * 3600);
  expect([hero.unconscious, hero.exhaustion, hero.hp]).toEqual([false, 1, 1]);
});

test.each([
  [0, 9, 11],
  [0, 10, 9],
  [1, 8, 7],
])("an ally with Medicine training %i who rolls %i leaves Ada's DC at %i", async (medicine, die, dc) => {
  const [table, hero, friend] = await down({ medicine });
  await table.do("tendDying", { actor: friend, patient: hero }, { dice: [d20(die)] });
  expect([deathSaveDc(hero.data, buildRuleset()).total, hero.has("dying")]).toEqual([dc, true]);
});

test("an exceptional Medicine check stabilizes at once", async () => {
  const [table, hero, friend] = await down({ medicine: 1 });
  await table.do("tendDying", { actor: friend, patient: hero }, { dice: [d20(18), d4(1)] });
  expect(hero.has("stable")).toBe(true);
});

test.each([
  [8, ["cold"]],
  [9, ["cold", "fire"]],
])("%i damage to someone dying with a d8 Hit Die fails a save and leaves tokens %j", async (amount, tokens) => {
  const [table, hero] = await down();
  await table.damage(hero, amount, "fire");
  expect([hero.deathSaves.failed, hero.tokens]).toEqual([1, tokens]);
});

test("a melee hit on someone dying fails two saves", async () => {
  const [table, hero, friend] = await down();
  await table.attack(friend, "Mace", hero, { dice: [d20(12, 3), d20(2, 2), d8(1, 1)] });
  expect(hero.deathSaves.failed).toBe(2);
});

test("healing ends the dying, clears the tally and takes away the open save", async () => {
  const [table, hero] = await down();
  await table.damage(hero, 1, "cold");
  const card = await table.startTurn(hero);
  await table.heal(hero, 4);
  expect([hero.unconscious, hero.deathSaves.failed, card.waiting]).toEqual([false, 0, []]);
});

test("after the combat the rounds go on, each at the GM's word, until the creature is stable", async () => {
  const [table, hero] = await down({ rules: { injuries: false } });
  const card = await table.endCombat({ dice: [d20(15)] });
  expect(card.waiting).toEqual(["The GM's next round, as someone is still dying"]);
  await table.resume(card, { choices: ["next", "next"], dice: [d20(15), d20(15), d4(1)] });
  expect([hero.has("stable"), card.waiting]).toEqual([true, []]);
});

test("after the combat, a save that is no longer owed goes without a word", async () => {
  const [table, hero] = await down({ rules: { injuries: false } });
  const card = await table.endCombat();
  expect(card.waiting).toContain("Death save");
  await table.heal(hero, 4);
  expect([card.waiting, /death save/i.test(card.text)]).toEqual([[], false]);
});

test("under full automation the saves run on, and the dead roll no injury", async () => {
  const [table, hero] = await down({ automatic: true });
  await table.endCombat({ dice: [d20(2), d20(15), d20(1)] });
  expect([hero.has("dead"), hero.injuries, hero.tokens]).toEqual([true, [], []]);
});

test("someone whom the GM marks dead makes no more death saves and cannot be tended", async () => {
  const [table, hero, friend] = await down();
  const turn = await table.startTurn(hero);
  await table.switchOn(hero, "dead");
  expect(turn.waiting).toEqual([]);
  expect(await refusal(table.do("deathSave", { actor: hero }))).toBe("Ada is not dying.");
  expect(await refusal(table.do("tendDying", { actor: friend, patient: hero }))).toBe("Ada is not dying.");
  expect((await table.endCombat()).waiting).toEqual([]);
});
