import { expect, test } from "vitest";
import { PACKS } from "../../../packs/index.ts";
import { d4, d6, d20, item } from "../support/index.js";
import { duel, outcome, ruling, SHOOTER, withProperty } from "./support.js";

const strong = { hero: { str: 14 } };

/** A weapon that shoots it, and how many of five are found again. */
const KINDS = {
  Arrow: ["Hunter's Bow", 2],
  "Bodkin Arrow": ["Hunter's Bow", 2],
  "Broadhead Arrow": ["Hunter's Bow", 2],
  "Greatbow Arrow": ["Greatbow", 2],
  Quarrel: ["Hand Crossbow", 2],
  "Blowgun Needle": ["Blowgun", 2],
  "Stone Pellet": ["Sling", 0],
  "Sling Pellet": ["Sling", 0],
  Bullet: ["Cartridge Rifle", 0],
  "Buckshot Shell": ["Blunderbuss", 0],
};
const stocked = PACKS.find(({ name }) => name === "ammunition").documents.map(({ name }) => name);

test.each(stocked)("each shot spends one %s, and a search finds half unless it is a bullet or pellet", async (name) => {
  const [weapon, found] = KINDS[name];
  const { table, hero, attack } = duel([withProperty(weapon, "loading"), name], strong);
  for (let shot = 0; shot < 5; shot++) {
    await table.startTurn(hero);
    await attack([d20(3)], { distance: weapon === "Greatbow" ? 40 : 20 });
  }
  expect(hero.item(name).system.quantity).toBe(15);
  await table.endCombat({ choices: found > 0 ? ["search"] : [] });
  expect(hero.item(name).system).toMatchObject({ quantity: 15 + found, spent: 0 });
});

test.each([
  ["Greatbow", "Arrow", "greatbow arrows"],
  ["Blunderbuss", "Bullet", "buckshot shells"],
  ["Hunter's Bow", "Quarrel", "arrows"],
])("a %s cannot shoot a %s, and trying costs nothing", async (weapon, wrong, kind) => {
  const { table, attack } = duel([weapon, wrong], strong);
  const before = table.snapshot();
  expect(await ruling(attack())).toBe(`there are no ${kind} left`);
  expect(table.snapshot()).toEqual(before);
});

test("an NPC shoots freely until it is given ammunition to count", async () => {
  expect(await ruling(duel("Shortbow", { hero: SHOOTER }).attack())).toBe("allowed");
  const counted = duel(["Shortbow", item("Arrow", { quantity: 0 })], { hero: SHOOTER });
  expect(await ruling(counted.attack())).toBe("there are no arrows left");
});

test("a bodkin adds 2 against Hard armor, where a plain arrow adds nothing", async () => {
  const { hero, attack } = duel(["Hunter's Bow", "Arrow", "Bodkin Arrow"], { foe: { gear: ["Breastplate"] } });
  const roll = async (name) => (await attack([d20(2)], { ammunition: hero.item(name)._id })).sum("Attack roll");
  expect((await roll("Arrow")).total).toBe(4);
  expect((await roll("Bodkin Arrow")).parts).toContainEqual(["Sundering", 2]);
});

test.each([
  ["Broadhead Arrow", true],
  ["Arrow", false],
])("a critical with a %s leaves a gaping wound: %s", async (arrow, gapes) => {
  const { attack, foe } = duel(["Hunter's Bow", arrow]);
  await attack([d20(20), d6(1, 1)]);
  expect(foe.has("gaping")).toBe(gapes);
});

test("a sling pellet doubles the normal range, and a stone does not", async () => {
  expect(outcome(await duel(["Sling", "Sling Pellet"]).attack([d20(15)], { distance: 60 }))).toBe("Hit");
  expect(outcome(await duel(["Sling", "Stone Pellet"]).attack([d20(15, 3)], { distance: 60 }))).toBe("Miss");
});

test("an hour's search finds ten stones", async () => {
  const { act, held } = duel("Stone Pellet", { peace: true });
  await act("findStones");
  expect(held().quantity).toBe(30);
});

test("magic pellets have no price either, and are not to be found lying about", async () => {
  const { act } = duel(item("Stone Pellet", { rarity: "uncommon" }), { peace: true });
  await expect(act("findStones")).rejects.toThrow();
});

test("a property of both the bow and its arrow counts once", async () => {
  const { attack, lost } = duel(["Recurve Shortbow", withProperty("Arrow", "brutal", "")]);
  await attack([d20(20), d6(1, 1, 4)]);
  expect(lost()).toBe(6);
});

test("undoing a shot returns its arrow", async () => {
  const { table, attack } = duel(["Hunter's Bow", "Arrow"]);
  const before = table.snapshot();
  await table.undo(await attack([d20(8), d6(3)]));
  expect(table.snapshot()).toEqual(before);
});

test("a thrown weapon is gone until a bonus action, a search or an undo brings it back", async () => {
  const { table, hero, attack, act, held } = duel("Dagger");
  const toss = () => attack([d20(8), d4(1)], { thrown: true, distance: 20 });
  await table.undo(await toss());
  expect(held()).toMatchObject({ quantity: 1, spent: 0 });
  await toss();
  expect(await ruling(attack())).toBe("there is none left");
  await act("recoverThrown");
  expect([held().quantity, hero.has("bonusSpent")]).toEqual([1, true]);
  await toss();
  await table.endCombat({ choices: ["search"] });
  expect(held()).toMatchObject({ quantity: 1, spent: 0 });
});

test("the field can be searched later, but not during a fight", async () => {
  const { table, attack, act, held } = duel("Dagger");
  await attack([d20(8), d4(1)], { thrown: true, distance: 20 });
  expect(await ruling(act("searchField"))).toMatch(/fight|combat/);
  await table.endCombat();
  expect(held().quantity).toBe(0);
  await act("searchField");
  expect(held()).toMatchObject({ quantity: 1, spent: 0 });
});

test("drawing a weapon to throw takes a free hand, but no item interaction", async () => {
  const sheathed = () => item("Dagger", { equipped: false });
  const order = { thrown: true, distance: 20 };
  expect(await ruling(duel([sheathed(), "Mace", "Shield"]).attack([], order))).toBe("it takes a free hand");
  const { attack, hero, held } = duel([sheathed(), "Shield"]);
  await attack([d20(2)], order);
  expect([held().quantity, hero.has("interactionSpent")]).toEqual([0, false]);
});

test("a Fragile javelin that breaks is not found again", async () => {
  const { table, attack, held } = duel(item("Javelin", { quantity: 3 }));
  for (const die of [6, 5]) await attack([d20(die)], { thrown: true, distance: 20 });
  await table.endCombat({ choices: ["search"] });
  expect(held()).toMatchObject({ quantity: 2, degradation: 0 });
});
