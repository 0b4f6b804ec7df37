import { describe, expect, test } from "vitest";
import { d8, d20, d100, duel, english, hold, initiativeOf, lean, offers, refusedFreely, spent } from "./support.js";

function inspired(own, other, options) {
  const seats = duel(own, other, options);
  seats[0].party.inspiration = 2;
  return seats;
}
const points = (table) => table.party.inspiration;
const inspire = (table, actor, use) => table.do("inspire", { actor, use });

test("the party holds as many points as it has players", async () => {
  const [table] = duel();
  const grant = (by) => table.do("grantInspiration", { by, limit: 3 });
  await grant(3);
  expect([await refusedFreely(table, () => grant(1)), points(table)]).toEqual([expect.stringMatching(/can hold 3/), 3]);
});

test("a point adds 10 to initiative once, and Undo returns both", async () => {
  const [table, hero] = inspired();
  hero.data.place.initiative = 5;
  const card = await inspire(table, hero, "initiative");
  expect([initiativeOf(hero), points(table)]).toEqual([15, 1]);
  expect(await refusedFreely(table, () => inspire(table, hero, "initiative"))).toMatch(/change nothing/);
  await table.undo(card);
  expect([initiativeOf(hero), points(table)]).toEqual([5, 2]);
});

test("what of the 10 would pass the creature now acting waits for the next round", async () => {
  const [table, hero, foe] = inspired();
  [hero.data.place.initiative, foe.data.place.initiative] = [5, 9];
  await table.startTurn(foe);
  await inspire(table, hero, "initiative");
  expect(initiativeOf(hero)).toBe(8);
  await table.startRound();
  expect(initiativeOf(hero)).toBe(15);
});

test("a point removes one failed death save", async () => {
  const [table, hero] = inspired();
  await table.damage(hero, 100, "fire");
  await table.damage(hero, 1, "fire");
  await inspire(table, hero, "failure");
  expect([hero.deathSaves.failed, points(table)]).toEqual([0, 1]);
});

test("a point removes one Injury Token", async () => {
  const [table, hero] = inspired({}, {}, { rules: { wounds: true, injuries: true } });
  await table.give(hero, "tokens", "fire", { count: 2 });
  await inspire(table, hero, "token");
  expect([hero.tokens, points(table)]).toEqual([["fire"], 1]);
});

test.each([
  [10, /exceptional success/],
  [9, /fails/],
])("an inspired check of %i against DC 10 reads %s, and uses the point either way", async (roll, line) => {
  const [table, hero] = inspired({}, {}, { rules: { "exceptional-success": true } });
  const check = (face) =>
    table.do("test", { actor: hero, test: { kind: "skill", skill: "ath" }, dc: 10 }, { dice: [d20(face)] });
  await inspire(table, hero, "check");
  expect([(await check(roll)).text, points(table)]).toEqual([expect.stringMatching(line), 1]);
  expect((await check(10)).text).toMatch(/succeeds/);
});

test.each([
  ["with nothing to remove", 2, {}, "failure", /change nothing/],
  ["with no point left", 0, {}, "initiative", /no Inspiration Point/],
  ["with the rule off", 2, { "inspiration-points": false }, "initiative", /change nothing/],
])("spending %s is refused", async (_, held, rules, use, reason) => {
  const [table, hero] = duel({}, {}, { rules });
  [table.party.inspiration, hero.data.place.initiative] = [held, 5];
  expect(await refusedFreely(table, () => inspire(table, hero, use))).toMatch(reason);
});

describe("rerolls", () => {
  test("a rerolled miss can hit, costs no second attack, and Undo returns the point", async () => {
    const [table, hero, foe] = inspired();
    const card = await table.attack(hero, "Club", foe, { dice: [d20(2)] });
    await table.twist(card, "Reroll", { dice: [d20(10), d8(4)] });
    expect([foe.hp, points(table), spent(hero)]).toEqual([96, 1, ["attack"]]);
    await table.amend(card, { bonus: "1" });
    expect([foe.hp, points(table)]).toEqual([96, 1]);
    await table.undo(card);
    expect([foe.hp, points(table)]).toEqual([100, 2]);
  });

  test("a save keeps the better die, and is rerolled once only", async () => {
    const [table, hero] = inspired();
    const card = await table.damage(hero, 10, "fire", { save: { ability: "dex", dc: 12 }, dice: [d20(12)] });
    await table.twist(card, "Reroll", { dice: [d20(3)] });
    expect([hero.hp, card.steps.flatMap(({ twists }) => twists).filter((twist) => twist.inspired)]).toEqual([95, []]);
  });

  test("a foe's damage can be rerolled, though not its attack, and the new roll stands", async () => {
    const [table, hero, foe] = inspired();
    const card = await table.attack(foe, "Club", hero, { dice: [d20(10), d8(5)] });
    expect(card.steps.flatMap(({ twists }) => twists).map(({ label }) => english(label))).toEqual([
      "Reroll the damage",
    ]);
    await table.twist(card, "Reroll the damage", { dice: [d8(7)] });
    expect([hero.hp, points(table)]).toEqual([93, 1]);
  });

  test("a table is rolled twice, and only the row that the party picks takes effect", async () => {
    const [table, hero, foe] = inspired();
    const card = await table.attack(hero, "Club", foe, { dice: [d20(20), d100(75), d8(1, 1)] });
    await table.twist(card, "Roll twice", { dice: [d100(80)], choices: ["Caught Off Guard"] });
    expect([foe.statuses, foe.hp, points(table)]).toEqual([["surprised"], 98, 1]);
  });

  test("a risk taken on one row is not taken on the row picked in its place", async () => {
    const [table, hero, foe] = inspired();
    const card = await table.attack(hero, "Club", foe, { dice: [d20(20), d100(2), d8(1, 1)], choices: ["take"] });
    await table.twist(card, "Roll twice", { dice: [d100(6)], choices: ["Toe to Toe"] });
    expect([lean(table, foe, hero), offers(card)]).toEqual([0, ["Take the risk: Toe to Toe"]]);
  });

  test("with no point there is no reroll", async () => {
    const [table, hero, foe] = duel();
    const card = await table.attack(hero, "Club", foe, { dice: [d20(2)] });
    expect(await refusedFreely(table, () => table.twist(card, "Reroll"))).toMatch(/no Inspiration Point/);
  });
});

describe("a reroll after the fact", () => {
  test("it is judged by the modifiers and the DC of its own time, and pays no new turn", async () => {
    const [table, hero, foe] = inspired();
    const card = await table.act(hero, "grapple", { target: foe, dice: [d20(2)] });
    await table.startTurn(hero);
    await table.switchOn(hero, "poisoned");
    foe.system.abilities.str.value = 20;
    await table.twist(card, "Reroll", { dice: [d20(10)] });
    expect([foe.has("grappled"), spent(hero), points(table)]).toEqual([true, [], 1]);
  });

  test("it does not use up Help that came later", async () => {
    const [table, hero, foe, ally] = inspired({ skills: { ath: 1 } });
    const card = await table.act(ally, "grapple", { target: foe, dice: [d20(2)] });
    await table.act(hero, "help", { target: ally, dice: [d20(15)] });
    await table.twist(card, "Reroll", { dice: [d20(3)] });
    expect(ally.has("helped")).toBe(true);
  });

  test("it takes back the blow that the failure provoked", async () => {
    const [table, hero, foe] = inspired();
    const card = await table.act(hero, "driveBack", {
      target: foe,
      choices: ["Opportunity attack"],
      dice: [d20(2, 10), d8(4)],
    });
    await table.twist(card, "Reroll", { dice: [d20(10)] });
    expect([hero.hp, spent(foe)]).toEqual([100, []]);
  });

  test("it gives a readied action no second use", async () => {
    const [table, hero, foe] = inspired({ skills: { ins: 1 } });
    await table.act(hero, "ready", { variant: "beforeTrigger" });
    const card = await table.act(hero, "useReadied", { target: foe, dice: [d20(2, 10)] });
    await table.startTurn(hero);
    await table.twist(card, "Reroll", { dice: [d20(15)] });
    expect([spent(hero), hero.has("readyToAct")]).toEqual([[], false]);
  });

  test("a roll made while an attack was paid for is rerolled in that turn only", async () => {
    const [table, hero, foe, , thug] = inspired({ str: 14 });
    await hold(table, hero, foe, "restrain");
    await table.act(hero, "bodyShield", { target: foe, dice: [d20(15)] });
    await table.switchOn(foe, "stunned");
    const blow = () => table.attack(thug, "Club", hero, { dice: [d20(2, 2)] });
    await table.twist(await blow(), "Reroll", { dice: [d20(15)] });
    expect([spent(thug), points(table)]).toEqual([["attack"], 1]);
    const old = await blow();
    await table.startTurn(thug);
    expect(await refusedFreely(table, () => table.twist(old, "Reroll"))).toMatch(/no longer/);
  });

  test("a hit amended back after its point was spent elsewhere deals its first damage", async () => {
    const [table, hero, foe] = inspired();
    const card = await table.attack(hero, "Club", foe, { dice: [d20(10), d8(2)] });
    await table.twist(card, "Reroll the damage", { dice: [d8(7)] });
    await table.amend(card, { ac: 5 });
    table.party.inspiration = 0;
    await table.amend(card, { ac: 0 });
    expect([foe.hp, points(table)]).toEqual([98, 0]);
  });
});
