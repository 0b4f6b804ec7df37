import { expect, test } from "vitest";
import { d20, study, use } from "./support.js";

async function concentrating(className, on = true, own) {
  const [table, mage, foe] = study("Blur", { className, own, rules: { "moving-concentration": on } });
  const cast = await use(table, mage, "Blur");
  table.startCombat();
  return { table, mage, foe, cast };
}

test.each([
  ["walk", 3],
  ["dash", 5],
  ["rough", 8],
  ["overrun", 8],
  ["tumble", 10],
  ["forced", 12],
])("%s is DC %i", async (variant, dc) => {
  const { table, mage } = await concentrating("Cleric");
  await table.act(mage, "moveConcentrating", { variant, dice: [d20(dc)] });
  expect(mage.has("concentrating")).toBe(true);
  const before = table.snapshot();
  const cards = await table.act(mage, "moveConcentrating", { variant, dice: [d20(dc - 1)] });
  expect(mage.system.conditions).toEqual([]);
  await table.undo(cards);
  expect(table.snapshot().Cleric.system.conditions).toEqual(expect.arrayContaining(before.Cleric.system.conditions));
});

test.each([true, false])("a Dash and a push ask for the save only under the rule: %s", async (on) => {
  const { table, mage, foe } = await concentrating("Cleric", on);
  await table.act(mage, "dash", { dice: on ? [d20(5)] : [] });
  await table.act(foe, "shove", { target: mage, variant: "push", dice: [on ? d20(19, 11) : d20(19)] });
  expect(mage.has("concentrating")).toBe(!on);
});

test("a ranger crosses rough ground with no roll, and one that holds no spell is refused", async () => {
  const { table, mage, foe } = await concentrating("Ranger");
  expect((await table.act(mage, "moveConcentrating", { variant: "rough" })).text).toMatch(/sure-footed/);
  await expect(table.act(foe, "moveConcentrating")).rejects.toThrow();
});

test("a fumble trips the caster as well", async () => {
  const { table, mage } = await concentrating("Cleric");
  await table.act(mage, "moveConcentrating", { variant: "walk", dice: [d20(1)] });
  expect([mage.has("concentrating"), mage.has("prone")]).toEqual([false, true]);
});

test.each([
  ["dash", { int: 16 }, "Intelligence save"],
  ["overrun", { str: 16 }, "Athletics"],
  ["tumble", { skills: { acr: 1 } }, "Acrobatics"],
])("%s lets one with %j roll %s", async (variant, own, test) => {
  const { table, mage } = await concentrating("Cleric", true, own);
  expect((await table.act(mage, "moveConcentrating", { variant, dice: [d20(15)] })).text).toContain(test);
});

test("a save that is still open lapses with the spell", async () => {
  const { table, mage } = await concentrating("Cleric");
  const cards = await table.act(mage, "moveConcentrating", { variant: "walk" });
  await table.passTime(60);
  await table.resume(cards);
  expect(cards.waiting).toEqual([]);
});

test("a casting cannot be undone before the save that lost it", async () => {
  const { table, mage, cast } = await concentrating("Cleric");
  await table.act(mage, "moveConcentrating", { variant: "walk", dice: [d20(2)] });
  await expect(table.undo(cast)).rejects.toThrow();
});
