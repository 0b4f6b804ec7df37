import { expect, test } from "vitest";
import { presentAc } from "../../../src/rules/core/armor-class.ts";
import { HOUR } from "../../../src/rules/core/clock.ts";
import { speedOf } from "../../../src/rules/core/speed.ts";
import { gatherModifiers } from "../../../src/rules/dice/d20.ts";
import { capacityOf } from "../../../src/rules/inventory/capacity.ts";
import { PRESETS } from "../../../src/rules/registry.ts";
import { ada, bandit, camp, d20, fight, item, refusal, thing } from "./support.js";

// biome-ignore format: the book's table of Strength, Light, Medium, Heavy and Maximum
const BOOK = [
  [1, 3, 6, 9, 12], [2, 6, 12, 18, 24], [3, 10, 20, 30, 40], [4, 13, 27, 40, 53], [5, 17, 33, 50, 67],
  [6, 20, 40, 60, 80], [7, 23, 47, 70, 93], [8, 27, 53, 80, 107], [9, 30, 60, 90, 120], [10, 33, 67, 100, 133],
  [11, 38, 77, 115, 153], [12, 43, 87, 130, 173], [13, 50, 100, 150, 200], [14, 58, 117, 175, 233], [15, 66, 133, 200, 266],
  [16, 77, 153, 230, 307], [17, 87, 173, 260, 347], [18, 100, 200, 300, 400], [19, 117, 233, 350, 467], [20, 133, 267, 400, 533],
  [21, 153, 307, 460, 613], [22, 173, 347, 520, 693], [23, 200, 400, 600, 800], [24, 233, 467, 700, 933], [25, 267, 533, 800, 1067],
  [26, 307, 613, 920, 1227], [27, 347, 693, 1040, 1387], [28, 400, 800, 1200, 1600], [29, 467, 933, 1400, 1867], [30, 533, 1067, 1600, 2133],
];

const ON = { rules: { "realistic-encumbrance": true } };
const rock = (weight) => thing("Whetstone", { weight, place: "other" });
const laden = (pounds, more = {}) => ada({ dex: 20, gear: [rock(pounds)], ...more });

/** Speed, AC, and the sources of disadvantage on a Dexterity check, a Strength attack, a Constitution and a Wisdom save. */
function effects([{ rules }, { data: creature, figures }]) {
  const rolls = [
    ["check", "dex"],
    ["attack", "str"],
    ["save", "con"],
    ["save", "wis"],
  ];
  const edges = rolls.map(([kind, ability]) => gatherModifiers({ kind, ability, creature }, rules).edges.length);
  return [speedOf(creature, rules).total, presentAc(creature, figures.defense, rules).total, edges.join("")];
}

test("capacity is the book's for every Strength score", () => {
  expect(BOOK).toHaveLength(30);
  expect(BOOK.map(([str]) => [str, ...Object.values(capacityOf(ada({ str })))])).toEqual(BOOK);
});

test.each([
  ["biped", [50, 75, 100, 200, 400, 800]],
  ["quadruped", [75, 100, 150, 300, 600, 1200]],
])("size scales a %s's loads", (bodyShape, heavy) => {
  const sizes = ["tiny", "sm", "med", "lg", "huge", "grg"];
  expect(sizes.map((size) => capacityOf(ada({ system: { bodyShape, traits: { size } } })).heavy)).toEqual(heavy);
});

test.each([
  [33, [30, 15, "0000"]],
  [34, [20, 13, "1000"]],
  [67, [20, 13, "1000"]],
  [68, [10, 11, "1110"]],
  [101, [5, 10, "1110"]],
  [134, [0, 10, "1110"]],
])("%i lb at Strength 10", (pounds, expected) => expect(effects(camp(laden(pounds), ON))).toEqual(expected));

test("weight slows nobody by default and never an NPC, and does under the Perils", () => {
  expect(effects(camp(laden(90)))[0]).toBe(30);
  expect(effects(camp(bandit({ gear: [rock(90)] }), ON))[0]).toBe(30);
  expect(effects(camp(laden(90), { rules: PRESETS.perils }))[0]).toBe(10);
});

test("Bulky armor's Medium load and the load by weight count once, as the worse", () => {
  const wearing = (pounds) => camp(ada({ gear: [item("Scale Mail", { weight: pounds })] }), ON);
  const seen = [1, 50, 90].map((pounds) => effects(wearing(pounds)));
  expect(seen).toEqual([
    [20, 13, "1000"],
    [20, 13, "1000"],
    [10, 13, "1110"],
  ]);
});

async function marching(pounds) {
  const [table, hero] = camp(laden(pounds), ON);
  await table.setRules(ON.rules);
  return [table, hero];
}

test.each([
  [30, [0, 0, 0]],
  [50, [0, 0, 1]],
  [90, [0, 1, 2]],
])("%i lb costs exhaustion by the hour", async (pounds, levels) => {
  const [table, hero] = await marching(pounds);
  const seen = [];
  for (const seconds of [3 * HOUR - 1, 1, 3 * HOUR]) {
    await table.passTime(seconds);
    seen.push(hero.exhaustion);
  }
  expect(seen).toEqual(levels);
});

test("a short rest starts the hours afresh, and a month on the clock kills nobody", async () => {
  const [table, hero] = await marching(90);
  await table.passTime(2.5 * HOUR);
  await table.do("partyRest", { kind: "short", members: [{ actor: hero.id }] });
  await table.passTime(2.5 * HOUR);
  expect(hero.exhaustion).toBe(0);
  await table.passTime(720 * HOUR);
  expect([hero.exhaustion, hero.system.attributes.hd.spent]).toEqual([3, 4]);
});

test("Endurance of 20 gives one more hour, once", async () => {
  const [table, hero] = await marching(50);
  await table.act(hero, "endureLoad", { dice: [d20(18)] });
  expect(await refusal(table.act(hero, "endureLoad"))).toMatch(/has been tried/);
  await table.passTime(7 * HOUR - 1);
  expect(hero.exhaustion).toBe(0);
  await table.passTime(1);
  expect(hero.exhaustion).toBe(1);
});

test.each([
  ["liftOverhead", 307, 18],
  ["deadlift", 614, 18],
  ["pushOrPull", 614, 180],
])("at Strength 16, %s takes %i lb for %i seconds", async (move, amount, seconds) => {
  const scene = camp(ada({ str: 16, dex: 14 }), ON);
  const [table, hero] = scene;
  expect(await refusal(table.act(hero, move, { amount: amount + 1 }))).toContain(String(amount));
  await table.act(hero, move, { amount });
  await table.passTime(seconds - 1);
  expect(effects(scene).slice(0, 2)).toEqual([5, 10]);
  expect((await table.passTime(1)).text).toBe(`Puts down the ${amount} lb`);
  expect(effects(scene).slice(0, 2)).toEqual([30, 12]);
});

test.each([
  [120, 3, [d20(18, 18)], true],
  [120, 3, [d20(17, 17)], false],
  [120, 22, [d20(19, 19)], false],
  [90, 3, [], true],
])("holding %i lb through %i damage (case %#)", async (amount, damage, dice, holds) => {
  const [table, hero] = camp(ada({ hp: 90, level: 20 }), { rules: { ...ON.rules, wounds: false } });
  await table.act(hero, "deadlift", { amount });
  const card = await table.damage(hero, damage, "fire", { dice });
  expect([hero.has("heaving"), card.waiting]).toEqual([holds, []]);
});

test("one who staggers under a weight can do nothing else until it is put down", async () => {
  const [table, hero, foe] = fight(ada(), bandit(), ON);
  await table.act(hero, "deadlift", { amount: 120 });
  await table.startTurn(hero);
  expect((await table.attack(hero, "unarmed", foe)).text).toMatch(/nothing but bear it/);
  await table.act(hero, "putDown");
  await table.startTurn(hero);
  expect((await table.attack(hero, "unarmed", foe)).waiting).toHaveLength(1);
});

test.each([
  [16, 307],
  [17, 323],
])("an Athletics die of %i at Strength 16 leaves a maximum of %i lb", async (die, maximum) => {
  const [table, hero] = camp(ada({ str: 16 }), ON);
  await table.act(hero, "exceedLimits", { dice: [d20(die)] });
  expect(capacityOf(hero.data).maximum).toBe(maximum);
  await table.passTime(600);
  expect(capacityOf(hero.data).maximum).toBe(307);
});
