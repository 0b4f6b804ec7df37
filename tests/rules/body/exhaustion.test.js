import { describe, expect, test } from "vitest";
import { canReact } from "../../../src/rules/core/economy.ts";
import { roundsUntilTired } from "../../../src/rules/modules/exhaustion.ts";
import { buildRuleset } from "../../../src/rules/registry.ts";
import { camp, club, creature, d4, d20, duel, item, lean, refusedFreely, speed } from "../combat/support.js";

const roll = (table, actor, test, dice) => table.do("test", { actor, test }, { dice });
const spentDice = (spent) => ({ system: { attributes: { hd: { spent } } } });
const exert = (table, hero, variant, dice) => table.act(hero, "exert", { variant, dice });
const rest = (table, kind, { id }) => table.do("partyRest", { kind, members: [{ actor: id }] });

/** Whether each roll asks for two dice. */
async function hindered(table, hero, ...tests) {
  const results = [];
  for (const [kind, ability] of tests) {
    const card = await table.do("test", { actor: hero, test: { kind, ability } }, { hold: true });
    results.push(card.steps[0].ask.count === 2);
  }
  return results;
}

test("the book's options start off, and its other rules on", () => {
  const { active } = buildRuleset();
  const options = ["on-deaths-door", "mental-exhaustion", "combat-fatigue", "combat-stress", "aggravated-conditions"];
  expect(options.filter((id) => active.has(id))).toEqual([]);
  expect(["combat-conditions", "expanded-exhaustion", "expanded-conditions"].every((id) => active.has(id))).toBe(true);
});

test.each([
  // Disadvantage on Strength, Dexterity and Constitution checks and on a save; then attacks, speed and reactions.
  [0, [false, false, false, false], 0, 30, true],
  [1, [true, true, false, false], 0, 30, true],
  [2, [true, true, true, false], 0, 15, true],
  [3, [true, true, true, true], -1, 15, true],
  [4, [true, true, true, true], -1, 15, false],
  [5, [true, true, true, true], -1, 5, false],
])("exhaustion %i", async (exhaustion, rolls, attacks, feet, reacts) => {
  const [table, hero, foe] = duel({ exhaustion });
  const tests = [...["str", "dex", "con"].map((ability) => ["check", ability]), ["save", "wis"]];
  expect(await hindered(table, hero, ...tests)).toEqual(rolls);
  expect([lean(table, hero, foe), speed(table, hero), canReact(hero.data, foe.id)]).toEqual([attacks, feet, reacts]);
});

test.each([
  [3, false],
  [4, true],
])("at level %i a bonus action after an action draws a warning: %s", async (exhaustion, warns) => {
  const [table, hero, foe] = duel({ exhaustion });
  await table.act(hero, "dodge");
  const card = await table.act(hero, "tumble", { target: foe, variant: "asBonus", hold: true });
  expect(/Exhaustion 4: no bonus/i.test(card.text)).toBe(warns);
});

describe("the Ignore save", () => {
  test.each([
    [1, [], 2],
    [2, [d20(15)], 3],
    [2, [d20(14)], 2],
    [3, [d20(20, 18)], 4],
    [3, [d20(20, 17)], 3],
    [4, [d20(20, 20)], 5],
    [4, [d20(20, 19)], 4],
  ])("heavy effort at level %i, rolling %j, leaves %i", async (exhaustion, dice, after) => {
    const [table, hero] = camp(creature("Ada", { exhaustion }));
    const card = await exert(table, hero, "heavyEffort", dice);
    expect([hero.exhaustion, card.waiting]).toEqual([after, []]);
    await table.undo(card);
    expect(hero.exhaustion).toBe(exhaustion);
  });

  test.each([
    [20, 6],
    [19, 5],
  ])("the last level is DC 25: %i + 5 leaves %i", async (die, after) => {
    const [table, hero] = camp(creature("Ada", { exhaustion: 5, con: 20 }));
    await exert(table, hero, "heavyEffort", [d20(die, die)]);
    expect([hero.exhaustion, hero.has("dying")]).toEqual([after, after === 6]);
  });

  test("is not on offer with the rule off", async () => {
    const [table, hero] = camp(creature("Ada"), { rules: { "expanded-exhaustion": false } });
    expect(await refusedFreely(table, () => exert(table, hero, "softEffort"))).toMatch(/exert/);
  });
});

test.each([
  [1, 0, [], [2, 0]],
  [3, 0, [], [3, 1]],
  [4, 1, [], [4, 2]],
  [3, 2, [d20(18, 18)], [4, 2]],
])("toil at level %i with %i of 2 Hit Dice spent", async (exhaustion, spent, dice, after) => {
  const [table, hero] = camp(creature("Ada", { exhaustion, level: 2, ...spentDice(spent) }));
  const before = table.snapshot();
  const card = await exert(table, hero, "softEffort", dice);
  expect([hero.exhaustion, hero.system.attributes.hd.spent]).toEqual(after);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test.each(["softEffort", "unavoidable"])("a creature immune to exhaustion gains none by %s", async (variant) => {
  const [table, hero] = camp(creature("Golem", { system: { traits: { ci: { value: ["exhausted"] } } } }));
  expect((await exert(table, hero, variant)).text).toBe("Cannot be Exhausted");
  expect(hero.exhaustion).toBe(0);
});

describe("the sixth level", () => {
  test("is dying, and pulling through leaves the fifth", async () => {
    const [table, hero] = camp(creature("Ada", { exhaustion: 5 }));
    await exert(table, hero, "unavoidable");
    expect([hero.hp, hero.has("dying"), hero.has("prone")]).toEqual([0, true, true]);
    await table.heal(hero, 3);
    expect([hero.hp, hero.has("dying"), hero.exhaustion]).toEqual([3, false, 5]);
  });

  test("kills a lesser NPC, until it is undone", async () => {
    const [table, foe] = camp(creature("Bandit", { kind: "npc", exhaustion: 5 }));
    const before = table.snapshot();
    const card = await exert(table, foe, "unavoidable");
    expect([foe.has("dead"), foe.has("dying")]).toEqual([true, false]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("makes a further level count as two failed death saves", async () => {
    const [table, hero] = duel({ exhaustion: 2, ...spentDice(1) }, {}, { rules: { "combat-conditions": true } });
    await table.damage(hero, 80, "fire");
    for (let level = 3; level <= 6; level++) await exert(table, hero, "unavoidable");
    const card = await table.endCombat({ hold: true });
    expect([hero.exhaustion, hero.deathSaves.failed]).toEqual([6, 2]);
    expect(card.text).toMatch(/two death saves failed/);
  });
});

test("the levels for being Beaten and for dropping each wait for their moment", async () => {
  const [table, hero] = duel({}, {}, { rules: { "combat-conditions": true } });
  await table.damage(hero, 76, "fire");
  await table.damage(hero, 24, "fire");
  expect(hero.exhaustion).toBe(0);
  await table.switchOn(hero, "stable", { dice: [d4(2)] });
  expect(hero.exhaustion).toBe(1);
  await table.endCombat();
  expect(hero.exhaustion).toBe(2);
});

describe("mental exhaustion", () => {
  const tired = (mentalExhaustion, more, on = true) =>
    camp(creature("Ada", { ...more, system: { attributes: { mentalExhaustion } } }), {
      rules: { "mental-exhaustion": on },
    });
  const levelOf = (seat) => seat.system.attributes.mentalExhaustion;

  test.each([
    [0, true, [false, false, false, false]],
    [1, true, [true, false, false, false]],
    [2, true, [true, false, false, false]],
    [3, true, [true, false, true, false]],
    [3, false, [false, false, false, false]],
  ])("at level %i, with the rule on: %s", async (level, on, rolls) => {
    const [table, hero] = tired(level, {}, on);
    const tests = ["check", "save"].flatMap((kind) => ["cha", "con"].map((ability) => [kind, ability]));
    expect(await hindered(table, hero, ...tests)).toEqual(rolls);
  });

  test.each([
    [1, [], 2],
    [2, [d20(14)], 2],
    [2, [d20(15)], 3],
  ])("study at level %i, rolling %j, leaves %i", async (level, dice, after) => {
    const [table, hero] = tired(level);
    const card = await table.act(hero, "study", { dice });
    expect([levelOf(hero), hero.exhaustion]).toEqual([after, 0]);
    await table.undo(card);
    expect(levelOf(hero)).toBe(level);
  });

  test("stops at the third level", async () => {
    const [table, hero] = tired(3);
    expect(await refusedFreely(table, () => table.act(hero, "study"))).toMatch(/no more/);
  });

  test.each([
    ["long", 1, 2],
    ["full", 0, 1],
  ])("a %s rest eases body and mind alike", async (kind, body, mind) => {
    const [table, hero] = tired(3, { exhaustion: 2 });
    await rest(table, kind, hero);
    expect([hero.exhaustion, levelOf(hero)]).toEqual([body, mind]);
  });

  test("a night eases a tired mind in a rested body", async () => {
    const [table, hero] = tired(3);
    await rest(table, "long", hero);
    expect(levelOf(hero)).toBe(2);
  });
});

describe("combat fatigue", () => {
  const ON = { rules: { "combat-fatigue": true } };
  async function fightFor(table, hero, rounds) {
    for (let round = 0; round < rounds; round++) await table.endTurn(hero);
    return hero.exhaustion;
  }

  test("a level comes every Constitution score in rounds, and only to whoever's turn it was", async () => {
    const [table, hero, foe] = duel({ con: 6 }, { con: 6 }, ON);
    const levels = [];
    for (const rounds of [5, 1, 5, 1]) levels.push(await fightFor(table, hero, rounds));
    expect([levels, foe.exhaustion]).toEqual([[0, 1, 1, 2], 0]);
  });

  test("each Heavy weapon and each Bulky or Cumbersome piece takes off 2 rounds", () => {
    const piece = (name, key) => item(name, { properties: [{ key, value: "" }] });
    const gear = [club("heavy"), piece("Aketon", "bulky"), piece("Chain Shirt", "cumbersome")];
    expect(roundsUntilTired(creature("Ada", { con: 14, gear }))).toBe(8);
  });

  test("taking up a Heavy weapon late does not skip the level", async () => {
    const [table, hero] = duel({ con: 6 }, {}, ON);
    await fightFor(table, hero, 5);
    hero.data.items = [club("heavy")];
    expect(await fightFor(table, hero, 1)).toBe(1);
  });

  test.each([
    [false, 2],
    [true, 1],
  ])("the count runs on into the next fight, unless after a breather: %s", async (rests, level) => {
    const [table, hero] = duel({ con: 6 }, {}, ON);
    await fightFor(table, hero, 11);
    await table.endCombat();
    if (rests) await rest(table, "breather", hero);
    table.startCombat();
    expect(await fightFor(table, hero, 1)).toBe(level);
  });

  test("Undo takes the level back", async () => {
    const [table, hero] = duel({ con: 6 }, {}, ON);
    await fightFor(table, hero, 5);
    const before = table.snapshot();
    await table.undo(await table.endTurn(hero));
    expect(table.snapshot()).toEqual(before);
  });

  test("nobody tires with the rule off", async () => {
    const [table, hero] = duel({ con: 6 });
    expect(await fightFor(table, hero, 6)).toBe(0);
  });
});

describe("combat stress", () => {
  const stressed = (spent, on = true) =>
    camp(creature("Ada", { level: 2, ...spentDice(spent) }), { rules: { "combat-stress": on } });
  const total = async (table, hero, skill, dice) =>
    (await roll(table, hero, { kind: "skill", skill }, dice)).notes.at(-1).total;

  test.each(["inv", "ins", "prc", "prf", "per"])("%s loses 1d4 outside combat and gains it within", async (skill) => {
    const [table, hero] = stressed(2);
    expect(hero.statuses).toEqual(["stressed"]);
    expect(await total(table, hero, skill, [d4(3), d20(10)])).toBe(7);
    table.startCombat();
    expect(await total(table, hero, skill, [d4(3), d20(10)])).toBe(13);
  });

  test.each([
    ["another skill", 2, true, "itm"],
    ["a Hit Die left", 1, true, "prc"],
    ["the rule off", 2, false, "prc"],
  ])("it does nothing with %s", async (_, spent, on, skill) => {
    const [table, hero] = stressed(spent, on);
    expect(await total(table, hero, skill, [d20(10)])).toBe(10);
  });
});
