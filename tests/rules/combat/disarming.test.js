import { expect, test } from "vitest";
import { club, d20, duel, hold, offers, refusedFreely, sized, spent } from "./support.js";

const isHeld = (seat) => seat.item("Club").system.equipped;

test.each([
  [11, true],
  [12, false],
])("a disarm of %i + 2 against a +4 Dexterity save leaves the weapon in hand: %s", async (roll, held) => {
  const [table, hero, foe] = duel({}, { dex: 14, saves: ["dex"] });
  await table.act(hero, "disarm", { target: foe, dice: [d20(roll)] });
  expect([isHeld(foe), spent(hero)]).toEqual([held, ["attack"]]);
});

test.each([
  ["a smaller foe", sized("sm"), 17],
  ["a larger foe", sized("lg"), 5],
  ["a two-handed grip", { gear: [club("twoHanded")] }, 5],
])("%s decides which of two dice a disarm keeps", async (_, other, total) => {
  const [table, hero, foe] = duel({}, other);
  expect((await table.act(hero, "disarm", { target: foe, dice: [d20(3, 15)] })).sum("Disarm").total).toBe(total);
});

test("after an Opportunity Grapple, a bare-handed disarm has advantage", async () => {
  const [table, hero, foe] = duel({ gear: [] });
  await table.act(hero, "opportunityGrapple", { target: foe, dice: [d20(15)] });
  await table.act(hero, "disarm", { target: foe, dice: [d20(3, 15)] });
  expect(isHeld(foe)).toBe(false);
});

test("disarming a foe that one pins is a bonus action", async () => {
  const [table, hero, foe] = duel({ str: 14 });
  await hold(table, hero, foe, "pin");
  await table.startTurn(hero);
  await table.act(hero, "disarm", { target: foe, dice: [d20(15)] });
  expect([isHeld(foe), spent(hero)]).toEqual([false, ["attack", "bonus"]]);
});

test("a dropped weapon cannot be swung until an item interaction picks it up", async () => {
  const [table, hero, foe] = duel();
  await table.act(hero, "disarm", { target: foe, dice: [d20(15)] });
  expect(await refusedFreely(table, () => table.attack(foe, "Club", hero))).toMatch(/on the ground/);
  await table.act(foe, "pickUp");
  expect([isHeld(foe), spent(foe)]).toEqual([true, ["interaction"]]);
});

test("a free hand seizes the weapon, and Undo gives it back", async () => {
  const [table, hero, foe] = duel({ gear: [] });
  const before = table.snapshot();
  const card = await table.act(hero, "disarm", { target: foe, dice: [d20(15)], choices: ["Seize it"] });
  expect([isHeld(hero), foe.data.items, spent(hero)]).toEqual([true, [], ["attack", "interaction"]]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("full hands are offered nothing to seize", async () => {
  const [table, hero, foe] = duel({ gear: [club(), "Shield"] });
  expect(offers(await table.act(hero, "disarm", { target: foe, dice: [d20(15)] }))).toEqual([]);
});

test("empty hands cannot be disarmed", async () => {
  const [table, hero, foe] = duel({}, { gear: [] });
  expect(await refusedFreely(table, () => table.act(hero, "disarm", { target: foe }))).toMatch(/nothing suitable/);
});
