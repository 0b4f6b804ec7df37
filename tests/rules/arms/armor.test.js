import { expect, test } from "vitest";
import { speedOf } from "../../../src/rules/core/speed.ts";
import { d6, d20, item } from "../support/index.js";
import { passes } from "./scenes/tools.js";
import { duel, ruling, withProperty, wording } from "./support.js";

const NO_DR = { dr: { slashing: 0 } };

test.each([
  ["Damage Reduction", "Coat of Plates", NO_DR, 8, "DR (Coat of Plates)"],
  ["Soak", "Jack of Plates", { soak: [] }, 9, "Soak (Jack of Plates)"],
])("%s takes its share of 10 slashing damage", async (_, name, stripped, taken, label) => {
  const [worn, bare] = [duel(name), duel(item(name, stripped))];
  for (const { table, hero } of [worn, bare]) await table.damage(hero, 10, "slashing");
  expect([worn.lost(worn.hero), bare.lost(bare.hero)]).toEqual([taken, 10]);
  expect(wording(worn.table)).toContain(label);
});

test.each([
  [2, []],
  [0, ["slashing"]],
])("with Coverage %i, a Confirmation Roll of 12 against DC 14 leaves the wounds %j", async (coverage, wounds) => {
  const { table, hero } = duel(item("Chain Coif", { coverage }), { rules: { wounds: true } });
  await table.damage(hero, 12, "slashing");
  await table.endTurn(hero, { dice: [d20(12)] });
  expect([hero.wounds, /Coverage/.test(wording(table))]).toEqual([wounds, coverage > 0]);
});

test.each([
  ["Concealed armor", () => ["Aketon"], 15, true],
  ["Concealed armor", () => ["Aketon"], 14, false],
  ["armor that is in plain sight", () => [withProperty("Aketon", "concealed")], 15, false],
  ["Concealed armor beside a Bulky piece", () => ["Aketon", "Fur Cloak"], 15, false],
  ["mail under a Stealthy cloak", () => ["Chain Shirt", "Light Cloak"], 15, true],
])("looking over %s (case %#) reveals hidden armor only at DC 15", async (_, gear, die, reveals) => {
  const { table, hero, foe } = duel(gear());
  const card = await table.act(foe, "lookOver", { target: hero, dice: [d20(die)] });
  expect(/armor under the clothes \(Concealed\)/.test(card.text)).toBe(reveals);
});

test("the blinded find hidden armor only by touch", async () => {
  const { table, hero, foe } = duel("Aketon");
  await table.switchOn(foe, "blinded");
  const look = await table.act(foe, "lookOver", { target: hero, dice: [d20(20)] });
  expect(look.text).not.toMatch(/armor under the clothes/);
  const feel = await table.act(foe, "lookOver", { target: hero, variant: "byTouch", dice: [d20(3, 15)] });
  expect(feel.text).toMatch(/armor under the clothes/);
});

test("feeling for hidden armor has advantage", async () => {
  const { table, hero, foe } = duel("Aketon");
  const card = await table.act(foe, "lookOver", { target: hero, variant: "byTouch", dice: [d20(3, 15)] });
  expect(card.text).toMatch(/armor under the clothes/);
});

test("Bulky armor beyond its wearer's Strength is a medium load", async () => {
  const scene = duel("Scale Mail", { hero: { str: 10 } });
  expect([speedOf(scene.hero.data, scene.table.rules).total, await passes(scene, "slt", [d20(15, 3)])]).toEqual([
    20,
    false,
  ]);
});

test("2 Strength to spare lifts Bulky armor's disadvantage", async () => {
  expect(await passes(duel("Scale Mail", { hero: { str: 13 } }), "acr", [d20(15)])).toBe(true);
});

test("mithral is not Cumbersome", async () => {
  const { table, hero } = duel(item("Ring Mail", { material: "mithral" }), { peace: true });
  await table.setRules({});
  await table.passTime(9 * 3600);
  expect(hero.exhaustion).toBe(0);
});

test("a lowered visor costs 2 AC against anyone but the foe that its wearer fights", async () => {
  const { table, hero, foe, other, attack } = duel("Great Helm");
  await attack([d20(2)], { using: "unarmed" });
  const against = async (seat) => (await table.attack(seat, "unarmed", hero, { dice: [d20(2)] })).sum("Armor").total;
  expect([await against(foe), await against(other)]).toEqual([11, 9]);
});

test("a great helm's visor never lifts", async () => {
  expect(await ruling(duel("Great Helm").act("workVisor"))).toBe("no visor that can be moved is worn");
});

test.each([
  [2, "lean"],
  [3, "stout"],
  [5, "athletic"],
])("a d6 of %i makes a cuirass %s", async (die, fit) => {
  const { act, held } = duel("Full Plate");
  await act("rollFit", [d6(die)]);
  expect(held().fit).toBe(fit);
});

test.each([
  ["stout", d20(15, 3), 3],
  ["lean", d20(15), 15],
])("a lean wearer saves by Dexterity in a %s cuirass", async (fit, dice, total) => {
  const { table, hero } = duel(item("Full Plate", { fit }), { hero: { system: { details: { build: "lean" } } } });
  const card = await table.do("test", { actor: hero, test: { kind: "save", ability: "dex" } }, { dice });
  expect(card.sum("Dexterity").total).toBe(total);
});

test("of several magical pieces only the best bonus counts", () => {
  expect(duel([item("Aketon", { magicBonus: 1 }), item("Chain Shirt", { magicBonus: 2 })]).hero.ac).toBe(15);
});

test.each([
  ["sound armor", {}, 14],
  ["worn-out armor", { upkeep: "wornOut" }, 14],
  ["sundered armor", { sundered: true }, 12],
  ["worn-out, sundered armor", { sundered: true, upkeep: "wornOut" }, 10],
  ["broken armor", { upkeep: "broken" }, 11],
])("a breastplate over an aketon, as %s", (_, state, ac) => {
  expect(duel([item("Breastplate", state), "Aketon"]).hero.ac).toBe(ac);
});

test("sundered armor never leaves its wearer worse off than none", () => {
  expect(duel(item("Breastplate", { sundered: true, upkeep: "wornOut" })).hero.ac).toBe(10);
});
