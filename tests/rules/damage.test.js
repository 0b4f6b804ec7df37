import { expect, test } from "vitest";
import { ada, bandit, brenna, camp, d6, d20, fight } from "./support/index.js";

const save = { ability: "dex", dc: 13 };

test.each([
  ["immunity stops it all", { di: { value: ["fire"] } }, 0],
  ["vulnerability doubles it", { dv: { value: ["fire"] } }, 10],
  ["resistance halves it, rounding down", { dr: { value: ["fire"] } }, 2],
  ["resistance halves it before vulnerability doubles it", { dr: { value: ["fire"] }, dv: { value: ["fire"] } }, 4],
])("of 5 fire damage, %s", async (_, traits, taken) => {
  const [table, hero] = fight(ada({ system: { traits } }));
  await table.damage(hero, 5, "fire");
  expect(30 - hero.hp).toBe(taken);
});

test("a blast is rolled once, and a save that meets the DC halves it", async () => {
  const [table, hero, foe] = fight(ada(), bandit());
  await table.damage([hero, foe], "3d6", "fire", { save, dice: [d6(3, 4, 6), d20(13), d20(12)] });
  expect([hero.hp, foe.hp, hero.risks, foe.risks]).toEqual([24, 17, [], ["fire"]]);
});

test("a save halves the damage before the armor takes its share", async () => {
  const [table, hero] = fight(brenna());
  await table.damage(hero, 20, "slashing", { save, dice: [d20(18)] });
  expect(hero.hp).toBe(36);
});

test("a save that negates leaves no damage", async () => {
  const [table, hero] = fight(ada());
  await table.damage(hero, 20, "fire", { save: { ...save, negates: true }, dice: [d20(13)] });
  expect(hero.hp).toBe(30);
});

test("a stunned creature fails a Dexterity save without rolling", async () => {
  const [table, hero] = fight(ada());
  await table.switchOn(hero, "stunned");
  await table.damage(hero, 10, "fire", { save });
  expect(hero.hp).toBe(20);
});

test("one target's open save does not hold up another's damage", async () => {
  const [table, hero, foe] = fight(ada(), bandit());
  const card = await table.damage([hero, foe], 10, "fire", { save, dice: [d20(2)] });
  expect([hero.hp, foe.hp, card.waiting]).toEqual([20, 30, ["Dexterity save, DC 13"]]);
});

test("a target named twice is hurt once", async () => {
  const [table, hero] = fight(ada());
  await table.damage([hero, hero], 5, "fire");
  expect(hero.hp).toBe(25);
});

test("healing stops at the maximum", async () => {
  const [table, hero] = camp(ada({ hurtTo: 27 }));
  expect((await table.heal(hero, 10)).lines).toEqual(["Regains 3 HP"]);
  expect(hero.hp).toBe(30);
});

test("temporary hit points do not add up, and are lost first", async () => {
  const [table, hero] = camp(ada());
  for (const amount of [5, 8, 3]) await table.damage(hero, amount, "temphp");
  expect(hero.temp).toBe(8);
  await table.damage(hero, 10, "cold");
  expect([hero.temp, hero.hp]).toEqual([0, 28]);
});

test("the dead are beyond healing", async () => {
  const [table, foe] = fight(bandit());
  await table.damage(foe, 30, "fire");
  await table.heal(foe, 10);
  expect([foe.hp, foe.has("dead")]).toEqual([0, true]);
});

test.each([
  ["apply", 25],
  ["dismiss", 30],
])("a player's damage to another creature waits for the GM, and %s leaves %i hit points", async (choice, hp) => {
  const [table, foe] = fight(bandit());
  const card = await table.do("proposedDamage", { targets: [foe], amounts: [{ value: 5, type: "fire" }] });
  expect(foe.hp).toBe(30);
  await table.resume(card, { choices: [choice] });
  expect(foe.hp).toBe(hp);
});

test("hit points typed by hand pass no armor and cause no wound, but can leave a creature dying", async () => {
  const [table, hero] = fight(brenna());
  await table.do("editHitPoints", { actor: hero, value: -30, relative: true });
  expect([hero.hp, hero.statuses]).toEqual([14, ["bloodied"]]);
  await table.do("editHitPoints", { actor: hero, value: 0 });
  expect([hero.has("dying"), hero.risks, hero.wounds, hero.tokens]).toEqual([true, [], [], []]);
});

test("damage that a macro cancels changes nothing, and the card says so", async () => {
  const [table, hero] = fight(ada(), { permit: ({ kind }) => kind !== "damage" });
  expect((await table.damage(hero, 5, "fire")).text).toMatch(/cancelled/);
  expect(hero.hp).toBe(30);
});
