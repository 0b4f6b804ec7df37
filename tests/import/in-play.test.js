import { expect, test } from "vitest";
import { d6, d8, d20, fight, NO_TABLES, ogre, refusal, use } from "../rules/powers/support.js";
import { wyrm, ysolde } from "./exports.js";
import { imported } from "./support.js";

const seated = (file) => ({ ...imported(file).creature, inCombat: false, hidden: false });

test("an imported monster's bite poisons, its breath waits to recharge, and plain steel does half", async () => {
  const [table, beast, foe] = fight(seated(wyrm()), ogre(), NO_TABLES);
  await table.attack(beast, "Bite", foe, { dice: [d20(2), d8(3), d8(3), d6(2), d20(13)] });
  expect([foe.hp, foe.has("poisoned")]).toEqual([88, true]);
  expect(await refusal(use(table, beast, "Bog Breath", foe))).toMatch(/Bog Breath/);
  await table.damage(beast, 10, "slashing");
  expect(beast.hp).toBe(80);
});

test("an imported homebrew spell spends a slot, and is saved against at her DC of 13", async () => {
  const [table, cleric, foe] = fight(seated(ysolde()), ogre(), NO_TABLES);
  await use(table, cleric, "Thorn Hail", foe, { dice: [d6(4), d6(4), d6(4), d20(13)] });
  expect([foe.hp, cleric.system.spells.spell2.spent]).toEqual([94, 1]);
});
