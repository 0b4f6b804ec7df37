import { expect, test } from "vitest";
import { club, d8, d20, duel, hold, lean, prospect, refusedFreely, sized, speed, spent } from "./support.js";

const strong = { str: 14 };

test.each([
  [13, false],
  [14, true],
])("a grapple of %i against Acrobatics +4 holds: %s", async (roll, holds) => {
  const [table, hero, foe] = duel({}, { dex: 14, skills: { acr: 1 } });
  await table.act(hero, "grapple", { target: foe, dice: [d20(roll)] });
  expect([foe.has("grappled"), hero.has("holding"), spent(hero)]).toEqual([holds, holds, ["attack"]]);
});

test("a target at a disadvantage is grappled at a DC 3 lower", async () => {
  const [table, hero, foe] = duel();
  await table.switchOn(foe, "poisoned");
  const card = await table.act(hero, "grapple", { target: foe, dice: [d20(7)] });
  expect([card.sum("DC").total, foe.has("grappled")]).toEqual([7, true]);
});

test.each([
  ["with no free hand", { gear: [club(), "Shield"] }, {}, /free hand/],
  ["on a foe two sizes larger", {}, sized("huge"), /too big/],
  ["on a foe that is immune", {}, { system: { traits: { ci: { value: ["grappled"] } } } }, /immune/],
])("a grapple %s is refused, and costs nothing", async (_, own, other, reason) => {
  const [table, hero, foe] = duel(own, other);
  expect(await refusedFreely(table, () => table.act(hero, "grapple", { target: foe }))).toMatch(reason);
});

test("the grappled cannot move, strike others at a disadvantage, and are hard to hit but with a Light weapon", async () => {
  const [table, hero, foe, ally] = duel({ gear: [club("light")] });
  await hold(table, hero, foe);
  expect([speed(table, foe), speed(table, hero)]).toEqual([0, 15]);
  expect([lean(table, foe, hero), lean(table, foe, ally)]).toEqual([0, -1]);
  expect([lean(table, hero, foe), lean(table, ally, foe)]).toEqual([0, -1]);
});

test("restraining takes Strength 13", async () => {
  const [table, hero, foe] = duel({ str: 12 });
  await hold(table, hero, foe);
  expect(await refusedFreely(table, () => table.act(hero, "restrain", { target: foe }))).toMatch(/Strength 13/);
});

test("a failed restraint breaks the grapple and provokes an opportunity attack", async () => {
  const [table, hero, foe] = duel(strong);
  await hold(table, hero, foe);
  await table.act(hero, "restrain", { target: foe, choices: ["Opportunity attack"], dice: [d20(7, 8), d8(5)] });
  expect([foe.has("grappled"), hero.has("holding"), hero.hp, spent(foe)]).toEqual([false, false, 95, ["reaction"]]);
});

test("the pinned lose Dexterity and shield from their AC, and can only try to escape", async () => {
  const [table, hero, foe] = duel(strong, { dex: 14, gear: [club(), "Shield"] });
  await hold(table, hero, foe, "pin");
  expect(prospect(table, hero, foe).ac).toBe(10);
  expect(await refusedFreely(table, () => table.attack(foe, "Club", hero))).toMatch(/Pinned/);
  await table.act(foe, "escape", { dice: [d20(12)] });
  expect([foe.statuses, hero.has("holding")]).toEqual([[], false]);
});

test("a larger creature cannot be pinned", async () => {
  const [table, hero, foe] = duel(strong, sized("lg"));
  await hold(table, hero, foe, "restrain");
  expect(await refusedFreely(table, () => table.act(hero, "pin", { target: foe }))).toMatch(/too big/);
});

test.each([
  ["keepPin", true, ["attack"]],
  ["easePin", false, []],
])("a pin lasts into a new turn only for an attack: %s", async (choice, pinned, costs) => {
  const [table, hero, foe] = duel(strong);
  await hold(table, hero, foe, "pin");
  await table.startTurn(hero, { choices: [choice] });
  expect([foe.has("pinned"), foe.has("restrained"), spent(hero)]).toEqual([pinned, true, costs]);
});

test.each([
  [11, true],
  [12, false],
])("an escape of %i against passive Athletics 12 leaves the hold on: %s", async (roll, held) => {
  const [table, hero, foe] = duel(strong);
  await hold(table, hero, foe);
  await table.act(foe, "escape", { dice: [d20(roll)] });
  expect([foe.has("grappled"), hero.has("holding"), spent(foe)]).toEqual([held, held, ["attack"]]);
});

test.each([
  ["a natural 1, whatever its total,", { bonus: "20", dice: [d20(1)] }],
  ["failing by 10", { dice: [d20(2)] }],
])("%s ends escapes until the next turn", async (_, roll) => {
  const [table, hero, foe] = duel(strong);
  await hold(table, hero, foe);
  expect((await table.act(foe, "escape", roll)).lines).toContain("Escape fails");
  expect(await refusedFreely(table, () => table.act(foe, "escape"))).toMatch(/too badly/);
  await table.startTurn(foe);
  await table.act(foe, "escape", { dice: [d20(12)] });
  expect(foe.has("grappled")).toBe(false);
});

test("an escape from a holder who has left the world ends the whole hold", async () => {
  const [table, hero, foe] = duel(strong);
  await hold(table, hero, foe, "restrain");
  table.creatures.delete(hero.id);
  await table.act(foe, "escape");
  expect(foe.statuses).toEqual([]);
});

test.each([
  ["lets go", (table, hero) => table.act(hero, "release")],
  ["is stunned", (table, hero) => table.switchOn(hero, "stunned")],
  ["drops", (table, hero) => table.damage(hero, 100, "fire")],
  ["is pushed away", (table, target, by) => table.act(by, "shove", { target, variant: "push", dice: [d20(15)] })],
])("a hold ends when its holder %s, and Undo brings it back", async (_, end) => {
  const [table, hero, foe, , thug] = duel(strong);
  await hold(table, hero, foe, "restrain");
  const card = await end(table, hero, thug);
  expect([foe.statuses, hero.has("holding")]).toEqual([[], false]);
  await table.undo(card);
  expect([foe.statuses, hero.has("holding")]).toEqual([["grappled", "restrained"], true]);
});

test("a grapple cannot be undone from under the restraint that followed it", async () => {
  const [table, hero, foe] = duel(strong);
  const grapple = await hold(table, hero, foe);
  await table.act(hero, "restrain", { target: foe, dice: [d20(15)] });
  expect(await refusedFreely(table, () => table.undo(grapple))).toMatch(/An action/);
});

test("undoing an eased pin after the escape pins nobody", async () => {
  const [table, hero, foe] = duel(strong);
  await hold(table, hero, foe, "pin");
  const eased = await table.startTurn(hero, { choices: ["easePin"] });
  await table.act(foe, "escape", { dice: [d20(15)] });
  await table.undo(eased);
  expect(foe.statuses).toEqual([]);
});
