import { expect, test } from "vitest";
import { club, d8, d20, duel, hold, refusedFreely, weapon } from "./support.js";

const brute = { system: { details: { style: ["powerAttack", "charge", "sunder"] } } };
const stagger = { maneuver: "stagger", dice: [d20(2)] };

test("a Fighting Style allows its own options and the standard actions, and no other option", async () => {
  const [table, hero, foe] = duel(brute);
  expect(await refusedFreely(table, () => table.attack(hero, "Club", foe, stagger))).toMatch(/Fighting Style/);
  expect(await refusedFreely(table, () => table.act(hero, "brace"))).toMatch(/Fighting Style/);
  await table.attack(hero, "Club", foe, { maneuver: "powerAttack", dice: [d20(13), d8(1)] });
  await hold(table, hero, foe);
  expect([foe.hp, foe.has("grappled")]).toEqual([96, true]);
});

test("with Fighting Styles off, a style narrows nothing", async () => {
  const [table, hero, foe] = duel(brute, {}, { rules: { "fighting-styles": false } });
  expect((await table.attack(hero, "Club", foe, stagger)).lines).toEqual(["Stagger", "Miss"]);
});

test("with Combat Options off, none can be used", async () => {
  const [table, hero, foe] = duel({}, {}, { rules: { "combat-options": false } });
  expect(await refusedFreely(table, () => table.attack(hero, "Club", foe, stagger))).toMatch(/no manner of attack/);
  expect(await refusedFreely(table, () => table.act(hero, "brace"))).toMatch(/brace/);
});

test("someone who wields only an unfamiliar weapon uses no Combat Option", async () => {
  const [table, hero, foe] = duel({ gear: [weapon("Club", [], { proficient: false })] });
  expect(await refusedFreely(table, () => table.act(hero, "driveBack", { target: foe }))).toMatch(/proficiency/);
});

test("the two-handed stance adds half the Strength again, and bars Combat Options", async () => {
  const [table, hero, foe] = duel(
    { str: 18, gear: [club("twoHanded")] },
    {},
    { rules: { "two-handed-strength": true } },
  );
  await table.act(hero, "powerStance");
  expect(await refusedFreely(table, () => table.attack(hero, "Club", foe, stagger))).toMatch(/stance/);
  await table.attack(hero, "Club", foe, { dice: [d20(10), d8(4)] });
  expect(foe.hp).toBe(90);
});
