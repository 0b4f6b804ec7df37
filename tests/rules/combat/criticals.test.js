import { describe, expect, test } from "vitest";
import {
  aroundTurnEnd,
  aroundTurnStart,
  bolt,
  club,
  d6,
  d8,
  d12,
  d20,
  d100,
  duel,
  initiativeOf,
  lean,
  offers,
  prospect,
  speed,
  spent,
  totalling,
} from "./support.js";

/** Ada's critical on her own turn: two dice of 1, and `dice` after them. */
async function critical(arm, row, { dice = [], choices, own, other, rules } = {}) {
  const [table, hero, foe, ally, thug] = duel({ gear: [arm], ...own }, other, { rules });
  await table.startTurn(hero);
  const card = await table.attack(hero, arm.name, foe, { choices, dice: [d20(20), d100(row), d8(1, 1), dice] });
  return { table, hero, foe, ally, thug, card };
}

async function throughNextTurn({ table, hero }, read) {
  await table.endTurn(hero);
  return aroundTurnEnd(table, hero, read);
}

describe.each([
  ["weapon", club(), { wayOut: 15, seize: 20, floored: 75 }],
  ["spell", bolt(), { wayOut: 10, seize: 15, floored: 30 }],
])("on the %s table", (_, arm, rows) => {
  test("1 is a critical and no more", async () => {
    const { hero, foe, card } = await critical(arm, 1);
    expect([card.text, foe.hp, foe.system.conditions, offers(card)]).toEqual([
      expect.stringMatching(/Clean Hit/),
      98,
      [],
      [],
    ]);
    expect(hero.system.conditions.map(({ key }) => key)).toEqual(["attackSpent"]);
  });

  test.each([2, 6])("%i does nothing unless the risk is taken in that turn", async (row) => {
    const { table, hero, foe, card } = await critical(arm, row);
    expect(offers(card)).toEqual([expect.stringMatching(/Take the risk/)]);
    await table.startTurn(foe);
    expect([offers(card), lean(table, hero, foe), lean(table, foe, hero)]).toEqual([[], 0, 0]);
  });

  test.each([
    [2, "every foe", 1],
    [6, "the target", 0],
  ])("%i opens the attacker to %s through its next turn", async (row, _who, others) => {
    const fight = await critical(arm, row, { choices: ["take"] });
    const { table, hero, foe, thug } = fight;
    const read = () => [lean(table, foe, hero), lean(table, thug, hero)];
    expect(await throughNextTurn(fight, read)).toEqual([
      [1, others],
      [0, 0],
    ]);
  });

  test(`${rows.wayOut} offers a free Disengage for this turn`, async () => {
    const { table, hero } = await critical(arm, rows.wayOut, { choices: ["Disengage"] });
    expect([hero.has("disengaged"), spent(hero)]).toEqual([true, ["attack"]]);
    await table.endTurn(hero);
    expect(hero.has("disengaged")).toBe(false);
  });

  test(`${rows.seize} puts the attacker first from the next round`, async () => {
    const { table, hero, foe } = await critical(arm, rows.seize);
    [hero.data.place.initiative, foe.data.place.initiative] = [5, 18];
    await table.endTurn(hero);
    expect(initiativeOf(hero)).toBe(5);
    await table.startRound();
    expect([initiativeOf(hero), hero.has("toTop")]).toEqual([19, false]);
  });

  test(`${rows.floored} knocks the target prone`, async () => {
    expect((await critical(arm, rows.floored)).foe.statuses).toEqual(["prone"]);
  });

  test("80 surprises the target through its next turn", async () => {
    const { table, foe } = await critical(arm, 80);
    expect(await aroundTurnEnd(table, foe, () => foe.has("surprised"))).toEqual([true, false]);
  });

  test.each([
    [85, 0, false],
    [90, 1, false],
    [95, 0, true],
    [100, 1, true],
  ])("%i adds a set of dice and %i exhaustion, and lets the GM pick an injury: %s", async (row, exhaustion, maims) => {
    const { table, foe, card } = await critical(arm, row, { dice: [d8(5)] });
    const picks = offers(card).slice(-1);
    await table.resume(card, { choices: picks });
    expect([foe.hp, foe.exhaustion, picks.length > 0, foe.injuries]).toEqual([93, exhaustion, maims, picks]);
  });
});

describe("on the weapon table alone", () => {
  const full = { own: { gear: [club(), "Shield"] } };

  test.each([
    [2, ["take"], 1],
    [6, ["take"], 0],
    [10, [], 1],
  ])("%i gives advantage on the target through the next turn", async (row, choices, atOnce) => {
    const fight = await critical(club(), row, { choices });
    const { table, hero, foe, thug } = fight;
    expect([lean(table, hero, foe), lean(table, hero, thug)]).toEqual([atOnce, 0]);
    expect(await throughNextTurn(fight, () => lean(table, hero, foe))).toEqual([1, 0]);
  });

  test("25 gives 2 AC and advantage on saves against the target, until the next turn", async () => {
    const { table, hero, foe, thug } = await critical(club(), 25);
    await table.damage(hero, 10, "fire", { from: foe, save: { ability: "dex", dc: 12 }, dice: [d20(2, 12)] });
    expect([hero.hp, prospect(table, thug, hero).ac]).toEqual([95, 10]);
    expect(await aroundTurnStart(table, hero, () => prospect(table, foe, hero).ac)).toEqual([12, 10]);
  });

  test.each([
    [30, "Grapple", {}, [d20(10)], ["grappled"]],
    [30, "Trip", full, [d20(10)], ["prone"]],
    [30, "Trip", full, [d20(9)], []],
    [40, "Grapple", {}, [], ["grappled"]],
    [40, "Trip", full, [], ["prone"]],
  ])("%i offers a free %s, rolled for only below 40", async (row, choice, more, dice, statuses) => {
    const { hero, foe, card } = await critical(club(), row, { ...more, choices: [choice], dice });
    expect([foe.statuses, spent(hero), card.waiting]).toEqual([statuses, ["attack"], []]);
  });

  test("a foe that the blow kills is not offered for a grapple", async () => {
    const { foe, card } = await critical(club(), 40, { other: { hp: 1 } });
    expect([foe.has("dead"), offers(card)]).toEqual([true, []]);
  });

  test.each([
    [50, [d20(7)], false],
    [50, [d20(8)], true],
    [60, [], true],
  ])("%i offers a free Disarm, rolled for only below 60", async (row, dice, dropped) => {
    const { hero, foe, card } = await critical(club(), row, { choices: ["Disarm"], dice });
    expect([foe.item("Club").system.dropped, spent(hero)]).toEqual([dropped, ["attack"]]);
    expect(offers(card)).toEqual(dropped ? ["Seize it"] : []);
  });

  test("70 offers a free Dodge, until the next turn", async () => {
    const { table, hero, foe } = await critical(club(), 70, { choices: ["Dodge"] });
    expect(spent(hero)).toEqual(["attack"]);
    expect(await aroundTurnStart(table, hero, () => lean(table, foe, hero))).toEqual([-1, 0]);
  });
});

describe("on the spell table alone", () => {
  test.each([2, 6])("%i gives advantage on one attack", async (row) => {
    const { table, hero, foe } = await critical(bolt(), row, { choices: ["take"] });
    expect(lean(table, hero, foe)).toBe(1);
    await table.attack(hero, "Bolt", foe, { dice: [d20(2, 2)] });
    expect(lean(table, hero, foe)).toBe(0);
  });

  test("20 halves the target's speed for two of its turns", async () => {
    const { table, foe } = await critical(bolt(), 20);
    expect(await aroundTurnEnd(table, foe, () => speed(table, foe))).toEqual([15, 15]);
    expect(await aroundTurnEnd(table, foe, () => speed(table, foe))).toEqual([15, 30]);
  });

  test.each([
    [40, "blinded"],
    [70, "incapacitated"],
  ])("%i leaves the target %s through its next turn", async (row, key) => {
    const { table, foe } = await critical(bolt(), row);
    expect(await aroundTurnEnd(table, foe, () => foe.has(key))).toEqual([true, false]);
  });

  test("50 flings the target's weapon 1d6 × 5 feet", async () => {
    const { foe, card } = await critical(bolt(), 50, { dice: [d6(4), d12(3)] });
    expect([foe.item("Club").system.dropped, card.lines.at(-1)]).toEqual([true, expect.stringMatching(/20 feet/)]);
  });

  test("60 frightens the target until the fight ends", async () => {
    const { table, foe } = await critical(bolt(), 60);
    expect(await aroundTurnEnd(table, foe, () => foe.has("frightened"))).toEqual([true, true]);
    await table.endCombat();
    expect(foe.has("frightened")).toBe(false);
  });

  test.each([
    [40, false],
    [41, true],
  ])("75 with 10d8 of %i against 40 hit points puts the target to sleep for a minute: %s", async (total, sleeps) => {
    const { table, foe } = await critical(bolt(), 75, { other: { hurtTo: 42 }, dice: totalling(10, 8, total) });
    await table.passTime(59);
    expect(foe.unconscious).toBe(sleeps);
    await table.passTime(1);
    expect(foe.unconscious).toBe(false);
  });
});
