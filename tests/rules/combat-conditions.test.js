import { expect, test } from "vitest";
import { healthAt } from "../../src/rules/modules/combat-conditions.ts";
import { ada, camp, fight } from "./support/index.js";

test.each([
  [44, "unhurt"],
  [23, "bruised"],
  [22, "bloodied"],
  [11, "bloodied"],
  [10, "beaten"],
])("%i of 44 hit points is %s", (value, health) => {
  expect(healthAt({ value, max: 44 })).toBe(health);
});

test.each([
  [0, 1],
  [2, 3],
  [3, 3],
])("being Beaten twice in a fight takes Exhaustion from %i to %i, once it is over", async (exhaustion, after) => {
  const [table, hero] = fight(ada({ hurtTo: 10, exhaustion }));
  await table.damage(hero, 5, "cold");
  await table.heal(hero, 5);
  await table.damage(hero, 5, "cold");
  expect(hero.exhaustion).toBe(exhaustion);
  await table.endCombat();
  expect(hero.exhaustion).toBe(after);
});

test("being Beaten outside combat costs no exhaustion", async () => {
  const [table, hero] = camp(ada({ hurtTo: 10 }));
  await table.damage(hero, 5, "cold");
  table.startCombat();
  await table.endCombat();
  expect([hero.statuses, hero.exhaustion]).toEqual([["bloodied", "beaten"], 0]);
});

test("every drop to 0 costs a level of exhaustion when healing ends it", async () => {
  const [table, hero] = fight(ada({ hurtTo: 2 }));
  for (const level of [0, 1]) {
    await table.damage(hero, 2, "cold");
    expect(hero.exhaustion).toBe(level);
    await table.heal(hero, 2);
  }
  expect(hero.exhaustion).toBe(2);
});
