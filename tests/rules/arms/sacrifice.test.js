import { expect, test } from "vitest";
import { d4, d6, d8, d20, item } from "../support/index.js";
import { buttons, duel, sacrifices } from "./support.js";

const [CRITICAL, DAMAGE] = ["Strain the weapon: critical", "Strain the weapon: +1d6"];

test("an exceptional hit becomes a critical for one level, and undo returns it", async () => {
  const { table, attack, held, lost } = duel("Club");
  const before = table.snapshot();
  const card = await attack([d20(18)]);
  await table.twist(card, CRITICAL, { dice: [d8(3, 4)] });
  expect([lost(), held().degradation]).toEqual([7, 1]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("with Dominance a melee hit deals 1d6 more for one level, even after its damage has landed", async () => {
  const { table, attack, held, lost } = duel("Club");
  const card = await attack([d20(8), d8(3)], { dominance: "attacker" });
  await table.twist(card, DAMAGE, { dice: [d6(5)] });
  expect([lost(), held().degradation, sacrifices(card)]).toEqual([8, 1, []]);
});

test.each([
  ["an ordinary hit without Dominance", "Club", [d20(17)], {}],
  ["a bare hand", "Club", [d20(18)], { using: "unarmed", dominance: "attacker" }],
  ["a net, which deals no damage", "Net", [d20(18)], { dominance: "attacker" }],
  ["a blow pulled with a lethal weapon", "Mace", [d20(18)], { nonlethal: true }],
  ["a Sunder, which would not count the die", "Mace", [d20(10, 10)], { maneuver: "sunder", dominance: "attacker" }],
])("no strain is offered for %s", async (_, weapon, dice, order) => {
  const foe = { gear: order.maneuver ? ["Breastplate"] : [] };
  expect(sacrifices(await duel(weapon, { foe }).attack(dice, order))).toEqual([]);
});

test.each([
  [["Club"], 9, 0],
  [["Club"], 10, 1],
  [["Greatclub"], 10, 0],
  [["Warhammer"], 10, 0],
  [["Warhammer", "Dagger"], 10, 1],
])("blocking with %j adds 2 AC, or 3 in both hands: a d20 of %i deals %i", async (gear, die, damage) => {
  const { table, hero, foe, held, lost } = duel(gear);
  await table.attack(foe, "unarmed", hero, { dominance: "defender", choices: ["sacrificeBlock"], dice: [d20(die)] });
  expect([lost(hero), held().degradation, hero.has("reactionSpent")]).toEqual([damage, 1, true]);
});

test("blocking takes Dominance", async () => {
  const { table, hero, foe } = duel("Club");
  expect(buttons(await table.attack(foe, "unarmed", hero, { dice: [d20(9)] }))).not.toContain("Block with the weapon");
});

test("bracing with the weapon gives a Strength save advantage, and is not offered for Wisdom", async () => {
  const { table, hero, held } = duel("Club");
  const save = (ability) => table.do("test", { actor: hero, test: { kind: "save", ability } }, { dice: [d20(3)] });
  expect(sacrifices(await save("wis"))).toEqual([]);
  const card = await save("str");
  await table.twist(card, "Brace with the weapon", { dice: [d20(15)] });
  expect([card.sum("Strength").total, held().degradation]).toEqual([15, 1]);
});

test.each([
  [1, 15],
  [2, 13],
  [3, 11],
])("a +%i weapon resists misuse on a d20 above %i", async (magicBonus, dc) => {
  const { act, held } = duel(item("Mace", { magicBonus }));
  await act("misuse", [d20(dc + 1)]);
  expect(held().degradation).toBe(0);
  await act("misuse", [d20(dc)]);
  expect(held().degradation).toBe(1);
});

test("a splintered weapon that is sacrificed cuts its wielder", async () => {
  const { act, held, hero, lost } = duel(item("Mace", { degradation: 4 }));
  await act("misuse", [d4(2)]);
  expect([held().degradation, lost(hero)]).toEqual([5, 2]);
});

test.each([
  ["standard", 25],
  ["bone", 10],
  ["stone", 15],
  ["adamantine", 40],
])("the GM may degrade a %s weapon after more than %i fire damage", async (material, limit) => {
  const { table, hero, held } = duel(item("Mace", { material }));
  expect(buttons(await table.damage(hero, limit, "fire"))).toEqual([]);
  await table.damage(hero, limit + 1, "fire", { choices: ["degrade"] });
  expect(held().degradation).toBe(1);
});
