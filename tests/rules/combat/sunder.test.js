import { expect, test } from "vitest";
import { club, d8, d20, duel, hold, item, refusedFreely, spent } from "./support.js";

const maul = (...more) => ({ str: 20, gear: [club("heavy", ...more)] });
const sunder = (face, more) => ({ maneuver: "sunder", dice: [d20(2, 15), d8(face)], ...more });
const twice = { system: { attributes: { attacks: 2 } } };
const plated = { str: 12, gear: ["Breastplate"] };

test.each([
  [6, 13],
  [7, 11],
])("a %i, with 5 for Strength, 5 for Sundering and 2 for an extra attack, leaves AC %i", async (face, ac) => {
  const [table, hero, foe] = duel({ ...maul("sundering"), ...twice }, plated);
  await table.attack(hero, "Club", foe, sunder(face));
  expect([foe.ac, foe.hp, spent(hero)]).toEqual([ac, 100, ["action"]]);
});

test("a prone and grappled target takes 2 more for each", async () => {
  const [table, hero, foe, ally] = duel(maul(), plated);
  await hold(table, ally, foe);
  await table.switchOn(foe, "prone");
  expect((await table.attack(hero, "Club", foe, sunder(1))).notes.at(-2).total).toBe(10);
});

test("extra damage does not count toward a Sunder", async () => {
  const [table, hero, foe] = duel(maul(), plated);
  await table.attack(hero, "Club", foe, sunder(8, { extraDamage: "20" }));
  expect([foe.ac, foe.hp]).toEqual([13, 100]);
});

test("the attacker picks the armor or the shield, and Undo mends it", async () => {
  const [table, hero, foe] = duel({ ...maul("sundering"), ...twice }, { str: 12, gear: ["Breastplate", "Shield"] });
  const card = await table.attack(hero, "Club", foe, sunder(8, { choices: ["Shield"] }));
  expect([foe.ac, foe.item("Shield").system.sundered]).toEqual([13, true]);
  await table.undo(card);
  expect(foe.ac).toBe(15);
});

test("a weapon in hand is sundered at a disadvantage", async () => {
  const [table, hero, foe] = duel({ ...maul("sundering"), ...twice });
  const card = await table.attack(hero, "Club", foe, { maneuver: "sunderHeld", dice: [d20(18, 5), d8(8)] });
  expect([card.sum("Attack").total, foe.hp]).toEqual([12, 100]);
  expect(foe.item("Club").system.degradation).toBeGreaterThan(0);
});

test.each([
  ["a weapon neither Heavy nor Sundering", {}, plated, /Heavy or Sundering/],
  ["mail", maul(), { gear: ["Chain Shirt"] }, /nothing of that kind/],
  ["armor already sundered", maul(), { gear: [item("Breastplate", { sundered: true })] }, /nothing of that kind/],
])("Sunder is refused for %s", async (_, own, other, reason) => {
  const [table, hero, foe] = duel(own, other);
  expect(await refusedFreely(table, () => table.attack(hero, "Club", foe, { maneuver: "sunder" }))).toMatch(reason);
});
