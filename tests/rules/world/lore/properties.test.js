import { expect, test } from "vitest";
import { buttons, duel, withProperty } from "../../arms/support.js";
import { d6, d20 } from "../../support/index.js";

const armed = (name, key, options = {}, on = true) => {
  const weapon = withProperty(name, key, "");
  weapon.system.properties = weapon.system.properties.filter((property) => property.key === key);
  weapon.system.damage = { formula: "1d6", types: [options.type ?? "bludgeoning"] };
  return duel(weapon, { ...options, rules: { "dropped-properties": on } });
};

test.each([
  ["Ensnare", "grappled"],
  ["trip", "prone"],
])("Ensnaring offers %s for a bonus action, rolled with the weapon at disadvantage", async (way, condition) => {
  const { table, attack, hero, foe } = armed("Mace", "ensnaring");
  const before = table.snapshot();
  const cards = await attack([d20(9), d6(1), d20(19, 8)], { choices: [way === "trip" ? "2" : way] });
  expect([foe.has(condition), hero.has("bonusSpent")]).toEqual([true, true]);
  await table.undo(cards);
  expect(table.snapshot()).toEqual(before);
  await attack([d20(9), d6(1), d20(19, 7)], { choices: [way === "trip" ? "2" : way] });
  expect(foe.has(condition)).toBe(false);
});

test("Ensnaring disarms", async () => {
  const { attack, foe } = armed("Mace", "ensnaring", { foe: { gear: ["Dagger"] } });
  await attack([d20(9), d6(1), d20(12, 12)], { choices: ["decline", "Disarm"] });
  expect(foe.item("Dagger").system.dropped).toBe(true);
});

test.each([
  [49, true, 2],
  [50, true, 1],
  [49, false, 1],
])("Finisher at %i of 200 hit points, prone %s, rolls %i dice", async (hurtTo, isProne, dice) => {
  const { table, attack, foe } = armed("Mace", "finisher", { foe: { hurtTo } });
  if (isProne) await table.switchOn(foe, "prone");
  await attack([isProne ? d20(9, 9) : d20(9), Array(dice).fill(d6(3))], { distance: 5 });
  expect(hurtTo - foe.hp).toBe(3 * dice);
});

test.each([true, false])("Prone Fighting lifts the disadvantage only under the rule: %s", async (on) => {
  const { table, attack, hero, lost } = armed("Mace", "proneFighting", {}, on);
  await table.switchOn(hero, "prone");
  await attack(on ? [d20(9), d6(3)] : [d20(9, 2)]);
  expect(lost()).toBe(on ? 3 : 0);
});

test.each([
  [12, "humanoid", 3],
  [13, "humanoid", 5],
  [13, "construct", 3],
])("slashing Status on a d20 of %i against a %s deals %i", async (die, type, damage) => {
  const { attack, lost } = armed("Mace", "status", { type: "slashing", foe: { type } });
  await attack([d20(die), d6(3)]);
  expect(lost()).toBe(damage);
});

test("bludgeoning Status spoils the target's next attack, and piercing helps the next on it", async () => {
  const blunt = armed("Mace", "status");
  await blunt.attack([d20(13), d6(3)]);
  await blunt.table.attack(blunt.foe, "unarmed", blunt.hero, { dice: [d20(19, 2)] });
  const sharp = armed("Mace", "status", { type: "piercing" });
  await sharp.attack([d20(13), d6(3)]);
  await sharp.attack([d20(2, 9), d6(3)]);
  expect([blunt.lost(blunt.hero), blunt.foe.has("faltering"), sharp.lost(), sharp.foe.has("laidOpen")]).toEqual([
    0,
    false,
    6,
    false,
  ]);
});

test("Finisher adds two dice to a critical", async () => {
  const { table, attack, foe } = armed("Mace", "finisher", { foe: { hurtTo: 49 } });
  await table.switchOn(foe, "prone");
  await attack([d20(20, 20), d6(1, 1, 1, 1)], { distance: 5 });
  expect(foe.hp).toBe(45);
});

test("Ensnaring offers nothing once the bonus action is spent", async () => {
  const { attack } = armed("Mace", "ensnaring");
  await attack([d20(9), d6(1), d20(2, 2)], { choices: ["Ensnare"] });
  expect(buttons(await attack([d20(9), d6(1)]))).toEqual([]);
});
