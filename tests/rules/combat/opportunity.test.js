import { expect, test } from "vitest";
import { aroundTurnEnd, d8, d20, duel, lean, offers, pole, refusedFreely, sling, speed, spent } from "./support.js";

const passing = { opportunity: true, dice: [d20(2)] };

test("an opportunity attack spends the reaction, and no attack", async () => {
  const [table, hero, foe] = duel();
  await table.attack(hero, "Club", foe, { opportunity: true, dice: [d20(10), d8(4)] });
  expect([foe.hp, spent(hero)]).toEqual([96, ["reaction"]]);
});

test.each([
  ["a shot", { gear: [sling()] }, "Sling", {}, /melee/],
  ["a Power Attack", {}, "Club", { maneuver: "powerAttack" }, /cannot stand in/],
])("%s is no opportunity attack", async (_, own, name, order, reason) => {
  const [table, hero, foe] = duel(own);
  expect(await refusedFreely(table, () => table.attack(hero, name, foe, { ...passing, ...order }))).toMatch(reason);
});

test("Disengage wards off opportunity attacks and grabs until the turn ends", async () => {
  const [table, hero, foe] = duel();
  await table.act(foe, "disengage");
  expect(await refusedFreely(table, () => table.attack(hero, "Club", foe, passing))).toMatch(/disengaging/);
  expect(await refusedFreely(table, () => table.act(hero, "opportunityGrapple", { target: foe }))).toMatch(
    /disengaging/,
  );
  await table.endTurn(foe);
  expect((await table.attack(hero, "Club", foe, passing)).lines).toContain("Miss");
});

test("an Opportunity Grapple spends the reaction and stops the foe", async () => {
  const [table, hero, foe] = duel();
  const card = await table.act(hero, "opportunityGrapple", { target: foe, dice: [d20(10)] });
  expect([speed(table, foe), spent(hero), card.text]).toEqual([0, ["reaction"], expect.stringMatching(/5 feet/)]);
});

test("only a polearm shoves in place of an opportunity attack", async () => {
  const [table, hero, foe] = duel({ gear: [pole()] });
  expect(await refusedFreely(table, () => table.act(foe, "opportunityShove", { target: hero }))).toMatch(/polearm/);
  await table.act(hero, "opportunityShove", { target: foe, dice: [d20(8)] });
  expect([foe.has("prone"), spent(hero)]).toEqual([true, ["reaction"]]);
});

test("a foe whose reaction is spent is offered nothing when provoked", async () => {
  const [table, hero, foe] = duel();
  await table.attack(foe, "Club", hero, passing);
  expect(offers(await table.act(hero, "driveBack", { target: foe, dice: [d20(2)] }))).toEqual([]);
});

test("an offered opportunity attack lapses with the turn", async () => {
  const [table, hero, foe] = duel();
  const card = await table.act(hero, "driveBack", { target: foe, dice: [d20(2)] });
  expect(offers(card)).toContain("Opportunity attack");
  await table.startTurn(foe);
  expect(offers(card)).toEqual([]);
});

test("a mark gives one opportunity attack with advantage, and leaves the reaction", async () => {
  const [table, hero, foe] = duel();
  await table.act(hero, "mark", { target: foe });
  expect(lean(table, hero, foe)).toBe(0);
  await table.attack(hero, "Club", foe, { opportunity: true, dice: [d20(2, 10), d8(4)] });
  expect([foe.hp, spent(hero)]).toEqual([96, ["action"]]);
  await table.attack(hero, "Club", foe, passing);
  expect(spent(hero)).toEqual(["action", "reaction"]);
});

test("a marker reacts to nobody else until its next turn ends", async () => {
  const [table, hero, foe, , thug] = duel({}, {}, { automatic: false });
  await table.act(hero, "mark", { target: foe });
  expect(await refusedFreely(table, () => table.attack(hero, "Club", thug, passing))).toMatch(/marked/);
  await table.endTurn(hero);
  const asked = async () => offers(await table.attack(thug, "Club", hero, { dice: [d20(10)] }));
  expect(await aroundTurnEnd(table, hero, asked)).toEqual([[], ["Give Ground", "Take the hit"]]);
});
