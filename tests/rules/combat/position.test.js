import { expect, test } from "vitest";
import { aroundTurnStart, d6, d8, d20, duel, lean, refusedFreely, sling, spent } from "./support.js";

const flanking = { flanking: true };

test("flanking gives advantage in melee only, and only with its rule on", async () => {
  const [table, hero, foe] = duel({}, { gear: [sling()] });
  expect([lean(table, hero, foe, flanking), lean(table, foe, hero, flanking)]).toEqual([1, 0]);
  await table.setRules({ flanking: false });
  expect(lean(table, hero, foe, flanking)).toBe(0);
});

test("facing one flanker denies it alone, until the next turn starts", async () => {
  const [table, hero, foe, , thug] = duel();
  await table.act(hero, "denyFlank", { target: foe });
  expect(await refusedFreely(table, () => table.act(hero, "denyFlank", { target: thug }))).toMatch(/already/);
  expect(lean(table, thug, hero, flanking)).toBe(1);
  expect(await aroundTurnStart(table, hero, () => lean(table, foe, hero, flanking))).toEqual([0, 1]);
});

test.each([
  [7, [], 100, 100],
  [8, [d8(4)], 100, 96],
  [9, [d8(4)], 100, 96],
  [10, [d8(4)], 96, 100],
])("a %i + 2 at AC 10 behind a creature hits the target, the cover or neither", async (roll, damage, ...hitPoints) => {
  const [table, hero, foe, ally] = duel();
  await table.attack(hero, "Club", foe, { ground: [{ cover: "half", behind: ally.id }], dice: [d20(roll), damage] });
  expect([foe.hp, ally.hp]).toEqual(hitPoints);
});

test("a blow amended from the cover onto its target carries none of the cover's reactions", async () => {
  const [table, hero, foe, ally] = duel({}, { gear: [] });
  const ground = [{ cover: "half", behind: ally.id }];
  const card = await table.attack(hero, "Club", foe, { ground, choices: ["giveGround"], dice: [d20(9), d6(2), d8(4)] });
  await table.amend(card, { bonus: "1" });
  expect([foe.hp, ally.hp, spent(foe), spent(ally)]).toEqual([96, 100, [], []]);
});
