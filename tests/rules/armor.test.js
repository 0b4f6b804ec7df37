import { expect, test } from "vitest";
import { ada, bandit, brenna, camp, d10, d20, fight, item } from "./support/index.js";

test.each([
  ["no armor", [], 18, 14],
  ["a jack", ["Boiled Leather"], 18, 15],
  ["a hauberk", ["Chain Shirt"], 18, 14],
  ["a cuirass", ["Full Plate"], 18, 17],
  ["a cuirass", ["Full Plate"], 8, 16],
  ["a jack under a hauberk's coif", ["Boiled Leather", "Chain Coif"], 18, 13],
  ["a tower shield, which has no frame,", ["Tower Shield"], 18, 18],
  ["two overlays, of which one counts,", ["Full Plate", "Chain Shirt"], 10, 12],
])("%s (%j) at Dexterity %i gives AC %i", (_, gear, dex, ac) => {
  expect(camp(ada({ gear, dex }))[1].ac).toBe(ac);
});

test("armor that is only carried does nothing", () => {
  expect(camp(ada({ gear: [item("Full Plate", { equipped: false })] }))[1].ac).toBe(10);
});

test("only the best magic bonus among the layers counts", () => {
  const gear = [item("Aketon", { magicBonus: 1 }), item("Chain Shirt", { magicBonus: 2 })];
  expect(camp(ada({ gear }))[1].ac).toBe(15);
});

test("DR from several pieces adds up, then Soak applies, then resistance, and the card names each", async () => {
  const gear = ["Jack of Plates", "Coat of Plates", "Pelt Armor"];
  const [table, hero] = fight(ada({ gear, resists: ["slashing"] }));
  const card = await table.damage(hero, 13, "slashing");
  expect(card.sum("slashing damage taken").parts).toEqual([
    ["Dealt", 13],
    ["DR (Coat of Plates)", -2],
    ["DR (Pelt Armor)", -1],
    ["Soak (Jack of Plates)", -1],
    ["Resistance", -5],
  ]);
  expect(hero.hp).toBe(26);
});

test("Soak does nothing once DR has left less than 10", async () => {
  const [table, hero] = fight(ada({ gear: ["Jack of Plates", "Coat of Plates"] }));
  await table.damage(hero, 11, "slashing");
  expect(hero.hp).toBe(21);
});

test("DR stops a light blow whole and never heals", async () => {
  const [table, hero] = fight(brenna());
  expect((await table.damage(hero, 1, "slashing")).lines).toEqual(["Takes no damage"]);
  expect(hero.hp).toBe(44);
});

test("DR counts once against a weapon's dice and extra damage of the same type", async () => {
  const [table, hero, foe] = fight(brenna(), bandit());
  await table.attack(foe, "Longsword", hero, { damageType: "slashing", extraDamage: "3", dice: [d20(15), d10(5)] });
  expect(hero.hp).toBe(38);
});

test("without Realistic Armor, the layers give AC and nothing else", async () => {
  const [table, hero] = fight(brenna(), { rules: { "realistic-armor": false } });
  await table.damage(hero, 12, "slashing");
  expect([hero.ac, hero.hp, hero.figures.defense.coverage.total]).toEqual([15, 32, 0]);
});
