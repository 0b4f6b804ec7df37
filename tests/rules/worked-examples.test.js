import { expect, test } from "vitest";
import { brenna, camp, d6, d20, fight } from "./support/index.js";

test("Brenna has AC 15, threshold 14, wound limit 5, Coverage 2, DR 2 slashing and Soak bludgeoning", () => {
  const [, hero] = camp(brenna());
  const { defense, wounds } = hero.figures;
  const totals = (byType) => Object.values(byType).map(({ total }) => total);
  expect([hero.ac, wounds.threshold.total, wounds.max.total, defense.coverage.total]).toEqual([15, 14, 5, 2]);
  expect(Object.keys(defense.dr)).toEqual(["bludgeoning", "piercing", "slashing"]);
  expect([totals(defense.dr), totals(defense.soak)]).toEqual([
    [0, 0, 2],
    [1, 0, 0],
  ]);
});

test.each([
  [15, "slashing", 13, 0],
  [16, "slashing", 14, 1],
  [15, "bludgeoning", 14, 1],
  [9, "bludgeoning", 9, 0],
])("%i %s costs Brenna %i hit points and gives %i risks", async (amount, type, taken, risks) => {
  const [table, hero] = fight(brenna());
  await table.damage(hero, amount, type);
  expect([44 - hero.hp, hero.risks.length]).toEqual([taken, risks]);
});

test("17 slashing costs a resistant Brenna 7", async () => {
  const [table, hero] = fight(brenna({ resists: ["slashing"] }));
  await table.damage(hero, 17, "slashing");
  expect(hero.hp).toBe(37);
});

test("28 piercing gives Brenna a wound and a token at once, and no risk", async () => {
  const [table, hero] = fight(brenna());
  await table.damage(hero, 28, "piercing");
  expect([hero.hp, hero.wounds, hero.tokens, hero.risks]).toEqual([16, ["piercing"], ["piercing"], []]);
});

test.each([
  [12, 0, 0],
  [11, 1, 0],
  [3, 1, 0],
  [2, 1, 1],
])("with two risks, a %i on Brenna's d20 gives %i wounds and %i tokens", async (die, wounds, tokens) => {
  const [table, hero] = fight(brenna());
  await table.give(hero, "risks", "slashing", { count: 2 });
  const card = await table.endTurn(hero, { dice: [d20(die)] });
  expect(card.sum("Confirmation Roll, DC 16").total).toBe(die + 4);
  expect([hero.wounds.length, hero.tokens.length, hero.risks]).toEqual([wounds, tokens, []]);
});

test("two wounds from this combat cost 2 hit points as each of her turns starts", async () => {
  const [table, hero] = fight(brenna());
  await table.give(hero, "wounds", "slashing", { count: 2 });
  await table.startTurn(hero);
  expect(hero.hp).toBe(42);
  await table.startTurn(hero);
  expect(hero.hp).toBe(40);
});

test("three sources of advantage and one of disadvantage make advantage and +1", async () => {
  const [table, hero] = camp(brenna());
  const situation = { advantage: ["Help", "Unseen", "High ground"], disadvantage: ["Fog"] };
  const input = { actor: hero, test: { kind: "check", ability: "int" }, situation };
  const card = await table.do("test", input, { dice: [d20(4, 13)] });
  expect(card.sum("Intelligence").total).toBe(14);
});

test("one slashing token, a Severity of 12 and dice of 4 and 9 give Brenna a Festering Wound", async () => {
  const [table, hero] = fight(brenna());
  await table.give(hero, "tokens", "slashing");
  const card = await table.endCombat({ dice: [d6(3, 3, 3, 3), d20(4, 9)] });
  expect(card.lines).toContain("Severity 1 injury (slashing): Minor");
  expect(card.sum("Injury roll").parts).toEqual([
    ["d20", 9],
    ["Constitution", 2],
    ["Proficiency", 3],
  ]);
  expect([hero.injuries, hero.tokens]).toEqual([["Festering Wound"], []]);
});
