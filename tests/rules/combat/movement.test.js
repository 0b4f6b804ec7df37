import { describe, expect, test } from "vitest";
import { aroundTurnStart, d8, d20, duel, hold, lean, offers, refusedFreely, spent } from "./support.js";

describe.each([
  ["overrun", { str: 14 }],
  ["tumble", { dex: 14 }],
])("%s against a passive 12", (move, sturdy) => {
  test.each([
    [12, /Gets through/, []],
    [8, /not get through cleanly/, ["Force a way through"]],
    [7, /Cannot get through/, []],
  ])("a %i reads %s", async (roll, line, buttons) => {
    const [table, hero, foe] = duel({}, sturdy);
    const card = await table.act(hero, move, { target: foe, dice: [d20(roll)] });
    expect([card.text, offers(card), spent(hero)]).toEqual([expect.stringMatching(line), buttons, ["bonus"]]);
  });

  test("forcing a way gives the foe a blow or a grab", async () => {
    const [table, hero, foe] = duel({}, sturdy);
    const card = await table.act(hero, move, { target: foe, dice: [d20(8)], choices: ["Force a way through"] });
    expect(offers(card)).toEqual(["Opportunity attack", "Opportunity Grapple"]);
  });

  test("a second foe in one turn is passed at a disadvantage", async () => {
    const [table, hero, foe, , thug] = duel();
    await table.act(hero, move, { target: foe, dice: [d20(12)] });
    const second = await table.act(hero, move, { target: thug, variant: "asAction", dice: [d20(18, 2)] });
    expect([second.text, spent(hero)]).toEqual([expect.stringMatching(/Cannot get/), ["bonus", "action"]]);
    await table.startTurn(hero);
    expect((await table.act(hero, move, { target: thug, dice: [d20(18)] })).text).toMatch(/Gets through/);
  });
});

describe("standing up", () => {
  async function rising(roll, more = {}) {
    const [table, hero, foe, , thug] = duel();
    await table.switchOn(hero, "prone");
    const { dice = [], choices } = more;
    return [hero, await table.act(hero, "stand", { threats: [foe, thug], dice: [d20(roll), dice], choices })];
  }

  test("with nobody near it takes no roll", async () => {
    const [table, hero] = duel();
    await table.switchOn(hero, "prone");
    await table.act(hero, "stand");
    expect([hero.has("prone"), spent(hero)]).toEqual([false, ["movement"]]);
  });

  test.each([
    [13, 2],
    [14, 0],
  ])("beside two foes, a %i provokes %i of them", async (roll, count) => {
    const [hero, card] = await rising(roll);
    expect([hero.has("prone"), card.waiting.length]).toEqual([false, count]);
  });

  test.each([
    [18, "Stands up"],
    [19, "Stands, and may roll 5 feet clear"],
  ])("against DC 14, a %i reads: %s", async (roll, line) => {
    expect((await rising(roll))[1].lines).toContain(line);
  });

  test.each([
    [17, false],
    [18, true],
  ])("an opportunity attack of %i + 2 against AC 10 keeps the riser down: %s", async (roll, prone) => {
    const [hero] = await rising(2, { choices: ["Opportunity attack"], dice: [d20(roll), d8(3)] });
    expect([hero.hp, hero.has("prone")]).toEqual([97, prone]);
  });

  test("the grappled cannot get up", async () => {
    const [table, hero, foe] = duel();
    await hold(table, foe, hero);
    await table.switchOn(hero, "prone");
    expect(await refusedFreely(table, () => table.act(hero, "stand"))).toMatch(/cannot move/);
  });
});

test("Dodge hinders attacks until the dodger's next turn starts", async () => {
  const [table, hero, foe] = duel();
  await table.act(hero, "dodge");
  expect(await aroundTurnStart(table, hero, () => lean(table, foe, hero))).toEqual([-1, 0]);
});

test("Dash spends the action on as many feet again", async () => {
  const [table, hero] = duel();
  expect([(await table.act(hero, "dash")).lines, spent(hero)]).toEqual([["Dashes 30 more feet"], ["action"]]);
});
