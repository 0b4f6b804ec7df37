import { describe, expect, test } from "vitest";
import { canReact } from "../../../src/rules/core/economy.ts";
import { aroundTurnEnd, camp, creature, d6, d8, d10, d20, duel, refusedFreely, speed } from "../combat/support.js";

const OFF = { rules: { "expanded-conditions": false } };
const switchOff = (table, actor, key) => table.do("switchCondition", { actor, key, on: false });
const maxOf = (seat) => seat.system.attributes.hp.max;

describe("a second dose", () => {
  const PAIRS = [
    ["shaken", "frightened", false],
    ["nauseated", "poisoned", true],
    ["dazed", "stunned", false],
  ];

  test.each(PAIRS)("of %s is %s", async (key, worse, outlastsTurn) => {
    const [table, hero] = duel();
    await table.switchOn(hero, key);
    const second = await table.switchOn(hero, key);
    expect(hero.statuses).toEqual([worse]);
    await table.undo(second);
    expect(hero.statuses).toEqual([key]);
    await table.switchOn(hero, key);
    expect(await aroundTurnEnd(table, hero, () => hero.has(worse))).toEqual([true, outlastsTurn]);
  });

  test.each(PAIRS)("of %s is no worse with the rule off", async (key) => {
    const [table, hero] = duel({}, {}, OFF);
    await table.switchOn(hero, key);
    await table.switchOn(hero, key);
    expect(hero.statuses).toEqual([key]);
  });

  test("leaves a creature that cannot be stunned dazed", async () => {
    const [table, hero] = duel({ system: { traits: { ci: { value: ["stunned"] } } } });
    await table.switchOn(hero, "dazed");
    await table.switchOn(hero, "dazed");
    expect(hero.statuses).toEqual(["dazed"]);
  });

  test.each([
    [{ dc: 16 }, 15, false],
    [{ dc: 16 }, 14, true],
    [{}, 12, false],
    [{}, 11, true],
  ])("of fright at %o, with Wisdom +1 and a %i, panics: %s", async (source, die, panics) => {
    const [table, hero] = duel({ wis: 12 });
    await table.switchOn(hero, "frightened");
    await table.switchOn(hero, "frightened", { ...source, dice: [d20(die)] });
    expect([hero.has("frightened"), hero.has("panicked")]).toEqual([true, panics]);
  });
});

describe("panic", () => {
  test.each([
    [16, ["frightened"]],
    [15, ["frightened", "panicked"]],
  ])("at DC 16, a %i as the turn starts leaves %o", async (die, statuses) => {
    const [table, hero] = duel();
    await table.switchOn(hero, "panicked", { dc: 16 });
    await table.startTurn(hero, { dice: [d20(die)] });
    expect(hero.statuses).toEqual(statuses);
  });

  test("ends with the fright", async () => {
    const [table, hero] = duel();
    await table.switchOn(hero, "panicked");
    await switchOff(table, hero, "frightened");
    expect(hero.statuses).toEqual([]);
  });
});

test("retching takes the action and ends nausea", async () => {
  const [table, hero] = duel();
  expect(await refusedFreely(table, () => table.act(hero, "retch"))).toMatch(/Nauseated/);
  await table.switchOn(hero, "nauseated");
  await table.act(hero, "retch");
  expect([hero.has("nauseated"), hero.has("actionSpent")]).toEqual([false, true]);
});

describe("agony", () => {
  test.each([
    [15, []],
    [14, ["writhing"]],
    [11, ["writhing"]],
    [10, ["fleeingPain"]],
    [6, ["fleeingPain"]],
    [5, ["fleeingPain", "prone"]],
  ])("a save of %i as the turn starts leaves %o", async (die, marks) => {
    const [table, hero, foe] = duel();
    await table.switchOn(hero, "painWracked");
    await table.startTurn(hero, { dice: [d20(die)] });
    expect(["writhing", "fleeingPain", "prone"].filter((key) => hero.has(key))).toEqual(marks);
    expect(canReact(hero.data, foe.id)).toBe(marks.length === 0);
    await table.startTurn(hero, { dice: [d20(15)] });
    expect(canReact(hero.data, foe.id)).toBe(true);
  });

  test("attacking while writhing draws a warning", async () => {
    const [table, hero, foe] = duel();
    await table.switchOn(hero, "painWracked");
    await table.startTurn(hero, { dice: [d20(14)] });
    expect((await table.attack(hero, "Club", foe, { dice: [d20(3, 3)] })).text).toMatch(/Writhing: no action/i);
  });

  test.each([
    [14, false],
    [13, true],
  ])("fighting it off with Dexterity +3 at its DC of 17, on a %i", async (die, stays) => {
    const [table, hero] = duel({ dex: 16 });
    await table.switchOn(hero, "painWracked", { dc: 17 });
    await table.act(hero, "endPain", { variant: "dex", dice: [d20(die)] });
    expect(hero.has("painWracked")).toBe(stays);
  });

  test("calls for no save with the rule off", async () => {
    const [table, hero] = duel({}, {}, OFF);
    await table.switchOn(hero, "painWracked");
    expect((await table.startTurn(hero)).waiting).toEqual([]);
  });
});

describe("Susceptible", () => {
  test.each([
    [{}, "fire", [], 85],
    [{ extra: "1d10" }, "fire", [d10(7)], 83],
    [{}, "cold", [], 90],
  ])("to fire at %o, taking 10 %s", async (more, type, dice, hp) => {
    const [table, hero] = duel();
    await table.switchOn(hero, "susceptible", more);
    await table.damage(hero, 10, type, { dice });
    expect(hero.hp).toBe(hp);
  });

  test("a new one of the same type replaces the old, and leaves other types", async () => {
    const [table, hero] = duel();
    for (const more of [{ type: "cold" }, {}, { extra: "2" }]) await table.switchOn(hero, "susceptible", more);
    await table.damage(hero, { fire: 10, cold: 10 });
    expect(hero.hp).toBe(73);
  });

  test.each(["lots", "@prof"])("an extra of %s is refused", async (extra) => {
    const [table, hero] = duel();
    expect(await refusedFreely(table, () => table.switchOn(hero, "susceptible", { extra }))).toContain(extra);
  });
});

describe("poison", () => {
  async function poisoned(options, rules) {
    const ada = creature("Ada", { con: 16, hp: 20, level: 4, ...options });
    const [table, hero] = camp(ada, { rules: { wounds: false, injuries: false, ...rules } });
    await table.switchOn(hero, "poisoned");
    return [table, hero];
  }
  const dose = (table, hero, die) => table.damage(hero, 3, "poison", { dice: [d6(die)] });

  test.each([
    [{ poison: 3 }, [d6(4)], 16],
    [{ poison: 2 }, [], 20],
    [{ piercing: 8, poison: 3 }, [d6(4)], 16],
    [{ poison: 2, piercing: 1 }, [], 20],
  ])("with Constitution +3, %o", async (damage, dice, max) => {
    const [table, hero] = await poisoned();
    const before = table.snapshot();
    const card = await table.damage(hero, damage, { dice });
    expect(maxOf(hero)).toBe(max);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("a maximum under half adds a level of exhaustion, until healing lifts it", async () => {
    const [table, hero] = await poisoned({ exhaustion: 1 });
    await dose(table, hero, 6);
    await dose(table, hero, 4);
    expect([maxOf(hero), hero.exhaustion]).toEqual([10, 1]);
    await dose(table, hero, 2);
    expect([maxOf(hero), hero.hp, hero.exhaustion]).toEqual([8, 7, 2]);
    await table.heal(hero, 3);
    expect([maxOf(hero), hero.hp, hero.exhaustion]).toEqual([11, 10, 1]);
  });

  test("that level outlasts the poison and a short rest", async () => {
    const [table, hero] = await poisoned();
    await dose(table, hero, 6);
    await dose(table, hero, 6);
    await switchOff(table, hero, "poisoned");
    await table.do("partyRest", { kind: "short", members: [{ actor: hero.id }] });
    expect(hero.exhaustion).toBe(1);
  });

  test.each([
    [true, 20],
    [false, 14],
  ])("a long rest, cured: %s, leaves a maximum of %i", async (cured, max) => {
    const [table, hero] = await poisoned();
    await dose(table, hero, 6);
    if (cured) await switchOff(table, hero, "poisoned");
    await table.do("partyRest", { kind: "long", members: [{ actor: hero.id }] });
    expect(maxOf(hero)).toBe(max);
  });

  test("switching the rule off gives the maximum back, and saps no more", async () => {
    const [table, hero] = await poisoned();
    await dose(table, hero, 6);
    await table.setRules(OFF.rules);
    await table.damage(hero, 3, "poison");
    expect(maxOf(hero)).toBe(20);
  });
});

describe("aggravated conditions", () => {
  const ON = { "aggravated-conditions": true, "exceptional-success": true };

  test.each([
    ["an exceptional hit, failing DC 12", ON, [d20(13), d8(8)], "+10", [d20(11)], 20],
    ["an exceptional hit, meeting DC 12", ON, [d20(13), d8(8)], "+10", [d20(12)], 30],
    ["a plain hit", ON, [d20(13), d8(8)], "", [], 30],
    ["an exceptional hit with the rule off", { "exceptional-success": true }, [d20(13), d8(8)], "+10", [], 30],
  ])("Stagger from %s", async (_, rules, dice, bonus, save, feet) => {
    const [table, hero, foe] = duel({}, {}, { rules });
    await table.attack(hero, "Club", foe, { maneuver: "stagger", bonus, dice });
    await table.startTurn(foe);
    await table.endTurn(foe, { dice: save });
    expect(speed(table, foe)).toBe(feet);
  });

  test("the save comes again each time that the ending does, by Wisdom for fear", async () => {
    const [table, hero] = duel({ wis: 14 }, {}, { rules: ON });
    await table.switchOn(hero, "shaken", { aggravated: true, dc: 13 });
    for (const [die, stays] of [
      [10, true],
      [11, false],
    ]) {
      await table.startTurn(hero);
      await table.endTurn(hero, { dice: [d20(die)] });
      expect(hero.has("shaken")).toBe(stays);
    }
  });

  test("one that ends by the clock lasts as long again after a failure", async () => {
    const [table, hero] = camp(creature("Ada"), { rules: ON });
    await table.switchOn(hero, "blinded", { aggravated: true, dc: 13, minutes: 1 });
    await table.passTime(239, { dice: [d20(12, 12)] });
    expect(hero.has("blinded")).toBe(true);
    await table.passTime(1, { dice: [d20(13)] });
    expect(hero.has("blinded")).toBe(false);
  });

  test("retching takes the save too", async () => {
    const [table, hero] = duel({}, {}, { rules: ON });
    await table.switchOn(hero, "nauseated", { aggravated: true, dc: 13 });
    await table.act(hero, "retch", { dice: [d20(12)] });
    expect(hero.has("nauseated")).toBe(true);
  });
});
