import { expect, test } from "vitest";
import { d20, item } from "../support/index.js";
import { duel, ruling } from "./support.js";

const bench = (name, state, hero) => duel(item(name, state), { peace: true, hero });
const smith = { system: { traits: { tools: ["smith"] } } };

test.each([
  ["Mace", 1, 10],
  ["Mace", 2, 12],
  ["Mace", 3, 15],
  ["Mace", 4, 15],
  ["Longbow", 3, 15],
])("a %s at level %i is mended at DC %i, and a failure makes the damage permanent", async (name, degradation, dc) => {
  const [mended, botched] = [bench(name, { degradation }), bench(name, { degradation })];
  await mended.act("repairWeapon", [d20(dc)]);
  await botched.act("repairWeapon", [d20(dc - 1)]);
  expect([mended.held().degradation, botched.held().degradation]).toEqual([0, degradation]);
  expect(await ruling(botched.act("repairWeapon"))).toBe("that damage is permanent");
});

test("a repair goes no further than the permanent level", async () => {
  const { act, held } = bench("Mace", { degradation: 2, permanent: 1 });
  await act("repairWeapon", [d20(12)]);
  expect(held().degradation).toBe(1);
});

test("a new string takes no check", async () => {
  const { act, held } = bench("Longbow", { degradation: 2, unstrung: true });
  await act("repairWeapon");
  expect(held()).toMatchObject({ degradation: 0, unstrung: false });
});

test.each([
  ["Quarterstaff", 3, "only metal can be reforged"],
  ["Mace", 5, "it is past repair"],
])("a %s at level %i cannot be repaired", async (name, degradation, said) => {
  expect(await ruling(bench(name, { degradation }).act("repairWeapon"))).toBe(said);
});

test("nothing is repaired in a fight", async () => {
  const { act } = duel(item("Mace", { degradation: 1 }));
  expect(await ruling(act("repairWeapon"))).toBe("there is no time for it in a fight");
});

test("a magical weapon may give up 1 of its bonus to save a failed repair", async () => {
  const { act, held } = bench("Mace", { degradation: 1, magicBonus: 2 });
  await act("repairWeapon", [d20(2)], { choices: ["loseMagic"] });
  expect(held()).toMatchObject({ degradation: 0, permanent: 0, magicBonus: 1 });
});

test.each([
  ["2d6", "1d6"],
  ["1d6", ""],
  ["d6 + 2", "2"],
  ["1 + 1d4 + 1d6", "1 + 1d6"],
])("giving up a die of %s extra damage leaves “%s”, until it is undone", async (formula, left) => {
  const { table, act, held } = bench("Mace", { degradation: 1, extraDamage: { formula } });
  const card = await act("repairWeapon", [d20(2)], { choices: ["loseDie"] });
  expect(held()).toMatchObject({ degradation: 0, extraDamage: { formula: left } });
  await table.undo(card);
  expect(held()).toMatchObject({ degradation: 1, extraDamage: { formula } });
});

test("a broken weapon is salvaged for a quarter of its price, and undo returns it", async () => {
  const { table, act, hero } = bench("Longsword", { degradation: 5 });
  const before = table.snapshot();
  const card = await act("salvageWeapon");
  expect([hero.data.items, hero.system.resources.parts]).toEqual([[], 25]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test.each([
  [{ upkeep: "wornOut" }, 12, { upkeep: "sound" }],
  [{ upkeep: "wornOut" }, 11, { upkeep: "wornOut" }],
  [{ sundered: true }, 15, { sundered: false, upkeep: "sound" }],
  [{ sundered: true, upkeep: "wornOut" }, 14, { upkeep: "broken" }],
])("armor that is %j, repaired on a %i, is %j", async (state, die, after) => {
  const { act, held } = bench("Breastplate", state);
  await act("repairArmor", [d20(die)]);
  expect(held()).toMatchObject(after);
});

test.each([
  ["stayWornOut", { upkeep: "wornForGood", magicBonus: 1 }],
  ["loseMagic", { upkeep: "sound", magicBonus: 0 }],
  ["letBreak", { upkeep: "broken" }],
])("a failed repair of sundered armor may end as its owner chooses: %s", async (choice, after) => {
  const { act, held } = bench("Breastplate", { sundered: true, magicBonus: 1 });
  await act("repairArmor", [d20(14)], { choices: [choice] });
  expect(held()).toMatchObject({ sundered: false, ...after });
});

test("a workshop doubles proficiency, and salvaged parts pay the quarter of the price", async () => {
  const hero = { system: { ...smith.system, resources: { parts: 1000 } } };
  const scene = bench("Breastplate", { sundered: true }, hero);
  await scene.act("repairArmor", [d20(11)], { variant: "inWorkshop" });
  expect([scene.hero.ac, scene.hero.system.resources.parts]).toEqual([13, 25]);
});

test("only someone trained salvages armor, for half its price", async () => {
  expect(await ruling(bench("Breastplate").act("salvageArmor"))).toMatch(/takes proficiency/);
  const { act, hero } = bench("Breastplate", {}, smith);
  await act("salvageArmor");
  expect([hero.data.items, hero.system.resources.parts]).toEqual([[], 1950]);
});
