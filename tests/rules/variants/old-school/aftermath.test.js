import { expect, test } from "vitest";
import { ada, bandit, d20, fight, hero, item, only, refusal } from "./support.js";

const ON = only("aftermath", "winded");
const arrows = () => item("Arrow", { quantity: 0, spent: 20 });
const chipped = (name = "Longsword", degradation = 2) => item(name, { degradation });
const smith = { system: { traits: { tools: ["smith"] } } };

test("each character is offered one task, which also ends Winded", async () => {
  const [table, who, foe] = fight(ada(), bandit(), ON);
  await table.do("stepGauge", { actor: who, counter: "winded", by: 1 });
  const cards = await table.endCombat();
  expect([cards.waiting, foe.has("inAftermath")]).toEqual([["Ada"], false]);
  await table.resume(cards, { choices: ["Catch breath"] });
  expect(who.system.vitality.winded).toBe(0);
  expect(await refusal(() => table.act(who, "lootBodies"))).toMatch(/only one/);
});

test("it is over in ten minutes", async () => {
  const [table, who] = fight(ada(), ON);
  await table.endCombat();
  await table.passTime(599);
  expect(who.has("inAftermath")).toBe(true);
  await table.passTime(1);
  expect(who.has("inAftermath")).toBe(false);
});

test.each([
  [9, [], 0],
  [10, [], 5],
  [10, ["Mending"], 10],
])("a search of %i with %j finds %i of 20 arrows", async (roll, has, found) => {
  const wizard = hero("Wizard", 1, { has: [...has, arrows()] });
  const [table, who] = fight(wizard, ON);
  await table.endCombat();
  expect(await refusal(() => table.act(who, "searchField"))).toMatch(/aftermath/);
  await table.act(who, "gatherMissiles", { dice: [d20(roll)] });
  expect(who.item(arrows().name).system).toMatchObject({ quantity: found, spent: 0 });
});

test.each([
  [7, 2],
  [8, 1],
])("a smith's %i + 2 leaves a friend's chipped sword at level %i", async (roll, level) => {
  const [table, who, friend] = fight(ada(smith), hero("Fighter", 1, { has: [chipped()] }), ON);
  await table.endCombat();
  expect(await refusal(() => table.act(friend, "fieldRepair"))).toMatch(/lacks training/);
  await table.act(who, "fieldRepair", { target: friend, dice: [d20(roll)] });
  expect(friend.item("Longsword").system.degradation).toBe(level);
});

test.each([
  [4, "Dagger", 2, 1],
  [4, "Longsword", 2, 2],
  [5, "Longsword", 2, 1],
  [20, "Dagger", 1, 1],
])("Mending at level %i takes a %s from level %i to %i", async (level, name, before, after) => {
  const [table, who] = fight(hero("Wizard", level, { level, has: ["Mending", chipped(name, before)] }), ON);
  await table.endCombat();
  await (before === after ? refusal(() => table.act(who, "castMending")) : table.act(who, "castMending"));
  expect(who.item(name).system.degradation).toBe(after);
});

test.each([
  [[8, 8, 5], "Takes the part whole"],
  [[8, 8, 4], "Ruins the part"],
  [[7], "Ruins the part"],
])("harvesting a body of CR 3 with %j: %s, once", async (rolls, line) => {
  const [table, who, other, body] = fight(ada(), hero("Rogue", 1), bandit({ cr: 3 }), ON);
  await table.damage(body, 30, "fire");
  await table.endCombat();
  expect((await table.act(who, "harvest", { target: body, dice: [d20(...rolls)] })).lines).toContain(line);
  expect(await refusal(() => table.act(other, "harvest", { target: body }))).toMatch(/cut up already/);
});

test.each([
  ["Fighter", "10 bodies carry, or for 2"],
  ["Rogue", "20 bodies carry, or for 4"],
])("a %s loots what %s", async (name, text) => {
  const [table] = fight(hero(name, 1), ON);
  expect((await table.endCombat({ choices: ["Loot the fallen"], dice: [d20(12)] })).text).toContain(text);
});
