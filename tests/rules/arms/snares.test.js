import { expect, test } from "vitest";
import { d4, d6, d8, d20, item } from "../support/index.js";
import { buttons, duel, ruling, snare, withProperty } from "./support.js";

const snared = ({ system }) => system.conditions.some(({ key }) => key.startsWith("snared"));

test("slipping a snare takes the Weapon Mastery DC, with Dexterity for a Finesse weapon", async () => {
  const scene = duel("Lasso", { hero: { str: 11, dex: 16 } });
  await snare(scene, "Snare the body");
  await scene.table.act(scene.foe, "slipSnare", { dice: [d20(12)] });
  expect(snared(scene.foe)).toBe(true);
  await scene.table.act(scene.foe, "slipSnare", { dice: [d20(13)] });
  expect([snared(scene.foe), scene.hero.has("holding")]).toEqual([false, false]);
});

test("another attack with the weapon ends its snare", async () => {
  const scene = duel("Boar Spear");
  await snare(scene, "Snare a limb", d6(1));
  await scene.attack([d20(2)], { at: scene.other });
  expect(snared(scene.foe)).toBe(false);
});

test("a thrown net holds by itself", async () => {
  const scene = duel("Net");
  await scene.attack([d20(13, 13), d20(10)], { thrown: true, distance: 10, choices: ["Snare all over"] });
  expect([scene.foe.has("snaredAll"), scene.hero.has("holding")]).toEqual([true, false]);
});

test.each([
  ["a Huge creature", { system: { traits: { size: "huge" } } }, ["Snare a limb"]],
  ["an ooze", { type: "ooze" }, ["Snare a limb"]],
  [
    "a creature immune to being restrained",
    { system: { traits: { ci: { value: ["restrained"] } } } },
    ["Snare a limb"],
  ],
  ["a creature immune to grapples", { system: { traits: { ci: { value: ["grappled"] } } } }, []],
])("a net does not restrain %s", async (_, foe, offered) => {
  expect(buttons(await duel("Net", { foe }).attack([d20(13)]))).toEqual(offered);
});

test("a snared shield gives no AC, and only a shield that is there can be snared", async () => {
  const lasso = () => withProperty("Lasso", "restraining", "shield");
  const scene = duel(lasso(), { foe: { gear: ["Shield"] }, rules: { "raise-shield": false } });
  await snare(scene, "Snare the shield");
  expect(scene.acOf(scene.foe)).toBe(10);
  expect(buttons(await duel(lasso()).attack([d20(13)]))).toEqual(["Snare a limb"]);
});

test("a snared hand cannot swing a two-handed weapon", async () => {
  const scene = duel("Net", { foe: { gear: [item("Longsword", { equipped: false })] } });
  await snare(scene, "Snare a hand");
  expect(await ruling(scene.table.attack(scene.foe, "Longsword", scene.hero))).toBe("it takes two free hands");
});

test("bolas fell a creature that has moved, and only hold one that has not", async () => {
  const [runner, stander] = [duel("Bolas"), duel("Bolas")];
  await runner.table.attack(runner.foe, "unarmed", runner.other, { maneuver: "charge", dice: [d20(2, 2)] });
  for (const scene of [runner, stander]) await snare(scene, "Snare the legs");
  expect([runner.foe.has("prone"), stander.foe.has("prone"), stander.foe.has("snaredLegs")]).toEqual([
    true,
    false,
    true,
  ]);
});

test("a restraining weapon deals the Strength modifier with no roll", async () => {
  const scene = duel("Lasso", { hero: { str: 16 } });
  await snare(scene, "Snare the body");
  await scene.act("wrench", [], { target: scene.foe });
  expect(scene.lost()).toBe(3);
});

test("bursting a barbed net costs 2d4", async () => {
  const scene = duel("Barbed Net");
  await snare(scene, "Snare all over");
  await scene.table.act(scene.foe, "burstSnare", { dice: [d20(12), d4(2, 3)] });
  expect([snared(scene.foe), scene.lost()]).toEqual([false, 5]);
});

test("a chain takes DC 20 to burst, ignores blows of 5, and parts after 10 damage", async () => {
  const scene = duel("Spiked Chain", { foe: { gear: ["Club"] }, rules: { "combat-options": false } });
  await snare(scene, "Snare a limb", d4(1, 1));
  const { table, foe } = scene;
  await table.act(foe, "burstSnare", { dice: [d20(19)] });
  for (const damage of [5, 5, 6]) await table.act(foe, "cutSnare", { dice: [d20(8), d8(damage)] });
  expect(snared(foe)).toBe(true);
  await table.act(foe, "cutSnare", { dice: [d20(8), d8(6)] });
  expect([snared(foe), scene.held().degradation]).toEqual([false, 5]);
});

test("a cord is unharmed by bludgeoning", async () => {
  const scene = duel("Net", { foe: { gear: ["Club"] }, rules: { "combat-options": false } });
  await snare(scene, "Snare a hand");
  await scene.table.act(scene.foe, "cutSnare", { dice: [d20(8), d8(8)] });
  expect(snared(scene.foe)).toBe(true);
});

test("pulling away from a garotte takes the Weapon Mastery DC", async () => {
  const scene = duel("Wire Garotte");
  await snare(scene, "Snare a limb", d6(1));
  await scene.table.act(scene.foe, "pullAway", { dice: [d20(9)] });
  expect(scene.foe.has("suffocating")).toBe(true);
  await scene.table.act(scene.foe, "pullAway", { dice: [d20(10)] });
  expect(scene.foe.has("suffocating")).toBe(false);
});
