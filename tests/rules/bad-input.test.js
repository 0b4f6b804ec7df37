import { expect, test } from "vitest";
import { formatFormula, parseFormula } from "../../src/rules/dice/formula.ts";
import { ada, bandit, brenna, d20, fight, refusal } from "./support/index.js";

test.each([
  ["2d6+3", "2d6 + 3"],
  [" D8 − 1 ", "1d8 − 1"],
  ["1d8 - 1d4 + 2 + 2", "1d8 − 1d4 + 4"],
  ["1d6 + @abilities.con.mod + @prof", "1d6 + 5"],
  ["@details.level", "5"],
])("Brenna's formula %j reads as %s", (text, read) => {
  expect(formatFormula(parseFormula(text, brenna()))).toBe(read);
});

test.each([
  ["2d", /cannot be read/],
  ["1d6 +", /cannot be read/],
  ["1d6 2", /cannot be read/],
  ["1d6 * 2", /cannot be read/],
  ["1.5", /cannot be read/],
  ["<b>1</b>", /cannot be read/],
  ["@luck", /names @luck/],
  ["0d6", /out of range/],
  ["1d0", /out of range/],
  ["60d6 + 60d6", /out of range/],
])("the formula %j is refused", async (text, notice) => {
  expect(await refusal(() => parseFormula(text))).toMatch(notice);
});

const propose = (table, hero, value) =>
  table.do("proposedDamage", { targets: [hero], amounts: [{ value, type: "fire" }] });

test.each([
  ["negative damage", (table, hero) => table.damage(hero, -5, "fire"), /amounts\.0\.value/],
  ["negative damage, typed", (table, hero) => table.damage(hero, "-5", "fire"), /below 0/],
  ["damage that is no number", (table, hero) => table.damage(hero, Number.NaN, "fire"), /amounts\.0\.value/],
  ["an unknown damage type", (table, hero) => table.damage(hero, 5, "sarcasm"), /amounts\.0\.type/],
  ["damage with no target", (table) => table.damage([], 5, "fire"), /Target at least one/],
  ["a bad formula behind a good one", (table, hero) => table.damage(hero, { fire: "2d6", cold: "2x" }), /“2x”/],
  ["a blast on a deleted target", (table, hero) => table.damage([hero, "gone"], "2d6", "fire"), /deleted/],
  ["proposed damage with a reference", (table, hero) => propose(table, hero, "@prof"), /no attacker/],
  ["an attack with no target", (table, _, foe) => table.attack(foe, "Mace", []), /Target at least one/],
  ["a deleted weapon", (table, hero, foe) => table.attack(foe, "Mace", hero, { item: "gone" }), /no longer has/],
  ["a bad bonus", (table, hero, foe) => table.attack(foe, "Mace", hero, { bonus: "lots" }), /cannot be read/],
  ["bad extra damage", (table, hero, foe) => table.attack(foe, "Mace", hero, { extraDamage: "d" }), /cannot be read/],
  [
    "a type that the weapon lacks",
    (table, hero, foe) => table.attack(foe, "Mace", hero, { damageType: "fire" }),
    /does not deal/,
  ],
  ["a nonlethal arrow", (table, hero, foe) => table.attack(foe, "Shortbow", hero, { nonlethal: true }), /Only a melee/],
  ["a die that shows 21", (table, hero, foe) => table.attack(foe, "Mace", hero, { dice: [d20(21)] }), /does not fit/],
  ["stanching the unhurt", (table, hero) => table.do("stopBleeding", { actor: hero, patient: hero }), /not bleeding/],
  ["injuries with no tokens", (table, hero) => table.do("resolveInjuries", { actor: hero }), /no Injury Tokens/],
])("%s is refused with a notice and changes nothing", async (_, attempt, notice) => {
  const [table, hero, foe] = fight(ada(), bandit());
  const before = table.snapshot();
  expect(await refusal(attempt(table, hero, foe))).toMatch(notice);
  expect([table.snapshot(), table.history.size]).toEqual([before, 0]);
});

test("a stunned creature cannot attack", async () => {
  const [table, hero, foe] = fight(ada(), bandit());
  await table.switchOn(foe, "stunned");
  expect(await refusal(table.attack(foe, "Mace", hero))).toBe("Bandit is Stunned and cannot do that.");
});
