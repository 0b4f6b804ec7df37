import { expect, test } from "vitest";
import { d4, d8, d20, item } from "../support/index.js";
import { duel, outcome, ruling, SHOOTER } from "./support.js";

const shooting = (weapon, hero) => duel(weapon, { hero: { ...SHOOTER, ...hero } });

test("a shot has disadvantage past its normal range, and cannot pass its long range", async () => {
  const { attack } = shooting("Hunter's Bow");
  expect(outcome(await attack([d20(15)], { distance: 80 }))).toBe("Hit");
  expect(outcome(await attack([d20(15, 3)], { distance: 85 }))).toBe("Miss");
  expect(await ruling(attack([], { distance: 325 }))).toBe("Foe is 325 feet away, past its 320");
});

test("nobody aims past 1,000 feet by eye", async () => {
  const { attack } = shooting(item("Jäger Rifle", { scope: 1000 }));
  expect(await ruling(attack([], { distance: 1005 }))).toMatch(/past 1000 feet/);
});

test("a turn spent at the scope gives one far shot with no disadvantage", async () => {
  const { table, hero, foe, attack, act } = shooting(item("Lever-Action Carbine", { scope: 1000 }));
  await act("sightScope", [], { target: foe });
  expect(await ruling(attack())).toMatch(/At the scope/);
  await table.startTurn(hero);
  expect(await ruling(attack([], { distance: 2005 }))).toMatch(/past 2000 feet/);
  expect(outcome(await attack([d20(15)], { distance: 2000 }))).toBe("Hit");
  expect(await ruling(attack([], { distance: 2000 }))).toMatch(/past 1000 feet/);
});

test("a Stock is no help to a prone shot at close range", async () => {
  const { table, hero, attack } = shooting("Light Crossbow");
  await table.switchOn(hero, "prone");
  expect(outcome(await attack([d20(15, 3)], { distance: 80 }))).toBe("Miss");
});

test.each([
  [20, 10, 0],
  [15, 10, 1],
  [20, 11, 1],
  [20, 14, 2],
  [15, 14, 3],
])("Caliber (3) at %i feet on a d20 of %i adds %i dice", async (distance, die, extra) => {
  const { attack, lost } = shooting("Blade Crossbow");
  await attack([d20(die), d4(...Array(1 + extra).fill(1))], { distance });
  expect(lost()).toBe(1 + extra);
});

test("Buckshot strikes every target with one roll, and adds no Dexterity", async () => {
  const { attack, foe, other, lost } = shooting("Blunderbuss", { dex: 16 });
  await attack([d20(8), d8(3, 4, 1)], { at: [foe, other], distance: 20 });
  expect([lost(), lost(other)]).toEqual([7, 7]);
});

test("Buckshot keeps a Dexterity penalty", async () => {
  const { attack, lost } = shooting("Blunderbuss", { dex: 8 });
  await attack([d20(10), d8(3, 4, 1)], { distance: 20 });
  expect(lost()).toBe(6);
});

test.each([5, 35])("Buckshot does not scatter at %i feet", async (distance) => {
  const { attack, foe, other } = shooting("Blunderbuss");
  expect(await ruling(attack([], { at: [foe, other], distance }))).toMatch(/scatters only/);
});

test("a secondary target takes no point-blank dice, however near it stands", async () => {
  const { attack, foe, other, lost } = shooting("Blunderbuss");
  await attack([d20(8, 8), d8(3, 4, 1)], { at: [foe, other], ground: [{ distance: 10 }, { distance: 5 }] });
  expect(lost(other)).toBe(7);
});

test("Velocity also ignores the magic of Hard armor", async () => {
  const gear = ["Aketon", item("Breastplate", { magicBonus: 2 })];
  const card = await duel("Revolver", { hero: SHOOTER, foe: { gear } }).attack([d20(2)]);
  expect(card.sum("Armor Class").total).toBe(11);
});
