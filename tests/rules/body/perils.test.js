import { describe, expect, test } from "vitest";
import { d4, d8, d20, refusal } from "../support/index.js";
import { DAY, diceSpent, HOUR, MINUTE, maximum, rest, sickbed, usesOf } from "./rest-support.js";

describe("realistic bleeding", () => {
  test.each([
    [4, 2],
    [5, 2],
    [9, 4],
    [17, 6],
  ])("at level %i two wounds cost %i a turn", async (level, lost) => {
    const [table, hero] = await sickbed({ level, rules: { "realistic-bleeding": true } });
    table.startCombat();
    await table.give(hero, "wounds", "slashing", { count: 2 });
    await table.startTurn(hero);
    expect(hero.hp).toBe(30 - lost);
  });
});

describe("bleeding out of combat", () => {
  const rules = { "bleeding-out-of-combat": true };

  /** Ada has one old wound and two from the fight, so she loses 4 every five minutes. */
  async function afterFight(options, during) {
    const [table, hero, healer] = await sickbed({ rules, wounds: 1, ...options });
    table.startCombat();
    await table.give(hero, "wounds", "piercing", { count: 2 });
    await during?.(table, hero, healer);
    await table.endCombat();
    return [table, hero, healer];
  }

  test("each wound of the last fight costs the proficiency bonus every five minutes", async () => {
    const [table, hero] = await afterFight();
    const left = [];
    for (const seconds of [5 * MINUTE - 1, 1, 10 * MINUTE, -HOUR, HOUR]) {
      await table.passTime(seconds);
      left.push(hero.hp);
    }
    expect(left).toEqual([30, 26, 18, 18, 18]);
    expect(hero.statuses).toContain("bleeding");
  });

  test("without the rule, or once stanched, nothing bleeds", async () => {
    const stanch = (table, patient, actor) => table.do("stopBleeding", { actor, patient }, { dice: [d20(12)] });
    for (const [table, hero] of [await afterFight({ rules: {} }), await afterFight({}, stanch)]) {
      await table.passTime(HOUR);
      expect(hero.hp).toBe(30);
    }
  });

  test("a wound confirmed as the fight ends bleeds too, and one taken in peace does not", async () => {
    const left = [];
    for (const isFight of [true, false]) {
      const [table, hero] = await sickbed({ rules });
      if (isFight) table.startCombat();
      await table.damage(hero, 14, "slashing", { dice: isFight ? [] : [d20(5)] });
      if (isFight) await table.endCombat({ dice: [d20(5)] });
      await table.passTime(5 * MINUTE);
      left.push([hero.hp, hero.statuses.includes("bleeding")]);
    }
    expect(left).toEqual([
      [14, true],
      [16, false],
    ]);
  });

  test.each([
    ["withKit", 9],
    ["tornCloth", 10],
  ])("a bandage %s takes a 12, with one try every five minutes", async (variant, uses) => {
    const [table, target, healer] = await afterFight();
    await table.act(healer, "bandage", { target, variant, dice: [d20(11)] });
    expect(await refusal(table.act(healer, "bandage", { target, variant }))).toContain("five minutes");
    expect(usesOf(healer)).toBe(uses);
    await table.passTime(5 * MINUTE);
    await table.act(healer, "bandage", { target, variant, dice: [d20(12)] });
    await table.passTime(HOUR);
    expect([target.hp, target.wounds.length]).toEqual([26, 3]);
  });

  test("closing a wound closes one that bleeds", async () => {
    const [table, hero] = await afterFight();
    await rest(table, hero, "breather", { woundDice: 1 });
    await rest(table, hero, "breather", { woundDice: 1 });
    expect([hero.hp, hero.wounds.length, hero.statuses]).toEqual([24, 1, []]);
  });

  test("Beaten by it, one is poisoned and tired until bandaged and healed", async () => {
    const [table, target, healer] = await afterFight({ hurtTo: 10, kits: ["Herbalist's Kit"] });
    await table.passTime(10 * MINUTE);
    expect([target.hp, target.has("poisoned"), target.exhaustion]).toEqual([2, true, 1]);
    expect(await refusal(table.act(healer, "treatPoison", { target }))).toContain("herbs cannot");
    await table.undo(await table.heal(target, 20));
    await table.act(healer, "bandage", { target, dice: [d20(12)] });
    await table.heal(target, 5);
    expect(target.has("poisoned")).toBe(true);
    const healing = await table.heal(target, 1);
    expect([target.has("poisoned"), target.exhaustion]).toEqual([false, 1]);
    await table.undo(healing);
    expect(target.has("poisoned")).toBe(true);
  });

  test("healing alone leaves the sickness while the bleeding lasts", async () => {
    const [table, target, healer] = await afterFight({ hurtTo: 10 });
    await table.passTime(5 * MINUTE);
    await table.heal(target, 20);
    expect(target.has("poisoned")).toBe(true);
    await table.act(healer, "bandage", { target, dice: [d20(12)] });
    expect(target.has("poisoned")).toBe(false);
  });

  test("one who sleeps unbandaged bleeds to 0, gains nothing, and the card says so", async () => {
    const [table, hero] = await afterFight();
    const cards = await rest(table, hero, "long", { woundDice: 3 });
    expect([hero.has("dying"), hero.tokens, hero.wounds.length]).toEqual([true, ["piercing"], 3]);
    expect([hero.deathSaves.failed, hero.has("bleedingOut")]).toEqual([0, false]);
    expect(cards.text).toContain("before the rest was over");
  });
});

describe("festering wounds", () => {
  const rules = { "festering-wounds": true };
  const rotting = ({ system }) => system.wounds.open.filter(({ festering }) => festering).length;
  const night = (table, hero, options) => rest(table, hero, "long", { ignoreLimits: true, ...options });

  async function festered(options) {
    const [table, hero, healer] = await sickbed({ rules, wounds: 1, ...options });
    await night(table, hero, { dice: [d20(2)] });
    return [table, hero, healer];
  }

  test.each([
    ["long", 1, 11, 0],
    ["long", 1, 10, 1],
    ["long", 3, 13, 0],
    ["full", 3, 12, 1],
  ])("a %s rest with %i wounds and a save of %i leaves %i festering", async (kind, wounds, die, count) => {
    const [table, hero] = await sickbed({ rules, wounds });
    await rest(table, hero, kind, { woundDice: 0, dice: [d20(die)] });
    expect([rotting(hero), maximum(hero)]).toEqual([count, 30]);
  });

  test("a short rest, a wound closed that night, and Long Rest Care call for no save", async () => {
    const [table, target, healer] = await sickbed({ rules, wounds: 2 });
    await rest(table, target, "short");
    await table.act(healer, "longRestCare", { target });
    await night(table, target);
    await night(table, target, { woundDice: 2 });
    expect(target.wounds).toEqual([]);
  });

  test("Hit Dice cannot close it, and each night takes a Hit Die's faces off the maximum", async () => {
    const [table, hero] = await festered();
    await rest(table, hero, "short", { woundDice: 1 });
    expect([hero.wounds.length, diceSpent(hero)]).toEqual([1, 0]);
    await rest(table, hero, "full", { days: 2 });
    expect([hero.hp, maximum(hero), rotting(hero)]).toEqual([14, 14, 1]);
  });

  test("a night of care takes nothing off", async () => {
    const [table, target, healer] = await festered();
    await table.act(healer, "longRestCare", { target });
    await night(table, target);
    expect([maximum(target), rotting(target)]).toEqual([30, 1]);
  });

  test("a maximum of 0 is death", async () => {
    const [table, hero] = await festered();
    await rest(table, hero, "full", { days: 9 });
    expect([hero.has("dead"), hero.hp, maximum(hero)]).toEqual([true, 0, 0]);
  });

  test("death saves are 2 harder while the maximum is down", async () => {
    const [table, actor] = await festered();
    await night(table, actor);
    await table.do("editHitPoints", { actor, value: 0 });
    for (const die of [12, 13]) await table.do("deathSave", { actor }, { dice: [d20(die)] });
    expect(actor.deathSaves).toEqual({ passed: 1, failed: 1 });
  });

  test("cleaning takes a 15, once a night, and the maximum returns with the first night unwounded", async () => {
    const [table, target, healer] = await festered();
    await table.act(healer, "cleanWound", { target, dice: [d20(14)] });
    expect(await refusal(table.act(healer, "cleanWound", { target }))).toContain("has been tried");
    await night(table, target);
    await table.act(healer, "cleanWound", { target, dice: [d20(15)] });
    await night(table, target, { dice: [d20(20)] });
    expect([rotting(target), maximum(target)]).toEqual([0, 22]);
    await rest(table, target, "short", { woundDice: 1 });
    expect(maximum(target)).toBe(22);
    await rest(table, target, "full");
    expect([target.hp, maximum(target)]).toEqual([30, 30]);
  });

  test("switching the rule off gives the maximum back", async () => {
    const [table, hero] = await festered();
    await night(table, hero);
    await table.setRules({});
    await rest(table, hero, "short", { woundDice: 1, healDice: 1, dice: [d8(8)] });
    expect([hero.hp, hero.wounds]).toEqual([30, []]);
  });
});

describe("closed wounds and scars", () => {
  const rules = { "closed-wounds-and-scars": true };
  const scarred = (closed, options) => sickbed({ rules, system: { wounds: { closed } }, ...options });

  test("only a Hit Die leaves a closed wound", async () => {
    const [table, target, healer] = await scarred(0, { wounds: 3 });
    await table.act(healer, "firstAid", { target, dice: [d20(11)] });
    await rest(table, target, "long", { woundDice: 2 });
    expect([target.wounds, target.system.wounds.closed]).toEqual([[], 2]);
  });

  test("waking from too many wounds leaves none", async () => {
    const [table, hero] = await scarred(0);
    await table.give(hero, "wounds", "slashing", { count: 5, dice: [d4(1, 1)] });
    await table.passTime(DAY);
    expect([hero.wounds.length, hero.system.wounds.closed]).toEqual([4, 0]);
  });

  test.each([
    [13, 0, 0],
    [12, 1, 0],
    [4, 1, 0],
    [3, 0, 1],
  ])("a day of full rest mends one: a check of %i leaves %i scars and %i hideous", async (die, scars, hideous) => {
    const [table, hero] = await scarred(2);
    await rest(table, hero, "full", { dice: [d20(die)] });
    expect(hero.system.wounds).toMatchObject({ closed: 1, scars, hideous });
  });

  test("a natural 1 is hideous whatever the total", async () => {
    const [table, hero] = await scarred(2, { con: 22 });
    await rest(table, hero, "full", { days: 3, dice: [d20(1, 2)] });
    expect(hero.system.wounds).toMatchObject({ closed: 0, scars: 1, hideous: 1 });
  });

  test("at level plus Constitution, a level of exhaustion stays until one mends", async () => {
    const [table, hero] = await scarred(16, { wounds: 2 });
    const levels = [];
    for (const [kind, plan] of [
      ["breather", { woundDice: 1 }],
      ["breather", { woundDice: 1 }],
      ["short", {}],
      ["long", {}],
      ["full", { dice: [d20(15)] }],
    ]) {
      await rest(table, hero, kind, plan);
      levels.push(hero.exhaustion);
    }
    expect(levels).toEqual([0, 1, 1, 1, 0]);
  });
});
