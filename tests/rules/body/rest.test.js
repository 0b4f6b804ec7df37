import { describe, expect, test } from "vitest";
import { ada, camp, d4, d8, d20, fight, item, refusal } from "../support/index.js";
import { bear, DAY, diceSpent, HOUR, MINUTE, rest, sickbed, spent } from "./rest-support.js";

describe("Hit Dice", () => {
  test("a breather spends one, with the Constitution modifier", async () => {
    const [table, hero] = camp(ada({ hurtTo: 10 }));
    await rest(table, hero, "breather", { healDice: 1, dice: [d8(5)] });
    expect([hero.hp, diceSpent(hero)]).toEqual([17, 1]);
  });

  test("a die spent on a wound gives no hit points", async () => {
    const [table, hero] = await sickbed({ hurtTo: 10, wounds: 2 });
    await rest(table, hero, "breather", { woundDice: 1 });
    expect([hero.hp, hero.wounds.length, diceSpent(hero)]).toEqual([10, 1, 1]);
  });

  test.each([
    ["breather", 14, 0, 1],
    ["breather", 14, 4, 0],
    ["short", 14, 0, 3],
    ["short", 14, 2, 2],
    ["short", 6, 0, 1],
    ["long", 14, 0, 6],
    ["long", 14, 4, 2],
  ])("a %s rest at Constitution %i with %i spent allows %i", async (kind, con, gone, limit) => {
    const [table, hero] = await sickbed({ con, hp: 99, hurtTo: 1, wounds: 1, system: spent(gone) });
    expect(await refusal(rest(table, hero, kind, { healDice: limit, woundDice: 1 }))).toContain(`at most ${limit}`);
    await rest(table, hero, kind, { healDice: limit, dice: d8(...Array(limit).fill(3)) });
    expect(hero.hp).toBe(1 + limit * (con === 14 ? 5 : 1));
  });

  test("none is spent once the creature is whole", async () => {
    const [table, hero] = await sickbed({ hurtTo: 25 });
    await rest(table, hero, "short", { healDice: 3, woundDice: 0, dice: [d8(8)] });
    expect([hero.hp, diceSpent(hero)]).toEqual([30, 1]);
  });

  test("a low roll and a poor Constitution never harm", async () => {
    const [table, hero] = camp(ada({ con: 6, hurtTo: 10 }));
    await rest(table, hero, "short", { healDice: 1, dice: [d8(1)] });
    expect([hero.hp, diceSpent(hero)]).toEqual([10, 1]);
  });

  test.each([
    [0, 13],
    [1, 17],
  ])("with a lodged fragment and %i of one wound closed, a die heals to %i", async (woundDice, hp) => {
    const [table, hero] = await sickbed({ hurtTo: 10, wounds: 1 });
    bear(hero, "lodgedFragment", { count: 1 });
    await rest(table, hero, "short", { healDice: 1, woundDice, dice: woundDice ? [d8(5)] : [] });
    expect(hero.hp).toBe(hp);
  });

  test("a die that exhaustion takes during the rest cannot be spent too", async () => {
    const [table, hero] = camp(ada({ hurtTo: 1, exhaustion: 3, system: spent(2) }));
    bear(hero, "burdened", { endsAt: MINUTE });
    await rest(table, hero, "short", { healDice: 2, dice: [d8(4)] });
    expect([hero.hp, diceSpent(hero)]).toEqual([7, 4]);
  });

  test.each([
    [1, 0],
    [4, 2],
    [5, 3],
  ])("a long rest at level %i with all spent leaves %i spent, and restores no hit points", async (level, left) => {
    const [table, hero] = camp(ada({ level, hurtTo: 10, system: spent(level) }));
    await rest(table, hero, "long");
    expect([hero.hp, diceSpent(hero)]).toEqual([10, left]);
  });

  test("dice regained above the maximum are spent first", async () => {
    const [table, hero] = camp(ada({ hurtTo: 1 }));
    await rest(table, hero, "long", { healDice: 3, dice: [d8(1, 2, 3)] });
    expect([hero.hp, diceSpent(hero)]).toEqual([13, 1]);
  });

  test("a full rest returns all hit points and dice, and closes wounds up to the level", async () => {
    const [table, hero] = await sickbed({ level: 2, hurtTo: 1, wounds: 3, system: spent(2) });
    await rest(table, hero, "full");
    expect([hero.hp, diceSpent(hero), hero.wounds.length]).toEqual([30, 0, 1]);
  });

  test.each([
    ["breather", 0],
    ["short", 3],
  ])("a %s rest leaves %i superiority dice", async (kind, value) => {
    const [table, hero] = camp(ada({ system: { resources: { superiority: { value: 0, max: 3 } } } }));
    await rest(table, hero, kind);
    expect(hero.system.resources.superiority.value).toBe(value);
  });
});

describe("exhaustion", () => {
  test.each([
    ["breather", 1, {}, 1],
    ["short", 1, {}, 0],
    ["short", 2, {}, 2],
    ["long", 2, {}, 1],
    ["long", 5, {}, 4],
    ["long", 2, { food: false }, 2],
    ["long", 2, { water: false }, 2],
    ["long", 2, { food: false, water: false }, 3],
    ["full", 3, {}, 2],
    ["full", 2, {}, 0],
    ["full", 2, { food: false }, 2],
    ["full", 2, { water: false }, 3],
  ])("a %s rest at level %i with %o leaves %i", async (kind, exhaustion, plan, left) => {
    const [table, hero] = camp(ada({ exhaustion }));
    await rest(table, hero, kind, plan);
    expect(hero.exhaustion).toBe(left);
  });

  test.each([
    ["Breastplate", undefined, 2],
    ["Breastplate", true, 1],
    ["Aketon", undefined, 1],
  ])("a night in %s (taken off: %s) leaves level %i", async (armor, armorOff, left) => {
    const [table, hero] = camp(ada({ exhaustion: 2, gear: [armor], system: spent(4) }));
    await rest(table, hero, "long", { armorOff });
    expect([hero.exhaustion, diceSpent(hero)]).toEqual([left, 2]);
  });

  test("a full rest cannot be taken in Hard armor", async () => {
    const [table, hero] = camp(ada({ hurtTo: 5, gear: ["Breastplate"] }));
    expect(await refusal(rest(table, hero, "full"))).toContain("Hard armor");
    await rest(table, hero, "full", { armorOff: true });
    expect([hero.hp, table.now]).toEqual([30, DAY]);
  });
});

describe("going without sleep", () => {
  const stayUp = (table, hero, ...dice) => rest(table, hero, "long", { sleeps: false, dice });

  test("the first night is free and gives nothing", async () => {
    const [table, hero] = camp(ada({ exhaustion: 1, system: spent(4) }));
    await stayUp(table, hero);
    expect([hero.exhaustion, diceSpent(hero)]).toEqual([1, 4]);
  });

  test("the saves run 10, 15, 20, and a second level brings the third", async () => {
    const [table, hero] = camp(ada());
    const levels = [];
    for (const dice of [[], d20(8), d20(12), d20(17)]) {
      await stayUp(table, hero, dice);
      levels.push(hero.exhaustion);
    }
    expect(levels).toEqual([0, 0, 1, 3]);
  });

  test("a night's sleep starts the count again", async () => {
    const [table, hero] = camp(ada());
    await stayUp(table, hero);
    await rest(table, hero, "long");
    expect(hero.has("sleepless")).toBe(false);
    expect((await stayUp(table, hero)).text).not.toContain("DC");
  });
});

describe("limits", () => {
  test("a third short rest waits until the first is a day old", async () => {
    const [table, hero] = camp(ada());
    for (const kind of ["short", "short", "breather"]) await rest(table, hero, kind);
    await table.passTime(DAY - 2 * HOUR - 5 * MINUTE - 1);
    expect(await refusal(rest(table, hero, "short"))).toContain("two short rests");
    await table.passTime(1);
    await rest(table, hero, "short");
  });

  test.each(["long", "full"])("a long rest ends a day after a %s rest at the earliest", async (kind) => {
    const [table, hero] = camp(ada());
    await rest(table, hero, kind);
    await table.passTime(16 * HOUR - 1);
    expect(await refusal(rest(table, hero, "long"))).toContain("only one");
    await table.passTime(1);
    await rest(table, hero, "long");
  });

  test("the GM can waive them", async () => {
    const [table, hero] = camp(ada({ system: spent(4) }));
    await rest(table, hero, "long");
    await rest(table, hero, "long", { ignoreLimits: true });
    expect(diceSpent(hero)).toBe(0);
  });

  test("turning the clock back does not lift them", async () => {
    const [table, hero] = camp(ada());
    await rest(table, hero, "long");
    await table.passTime(-3 * DAY);
    expect(await refusal(rest(table, hero, "long"))).toContain("only one");
  });

  test("nobody rests in a fight, and the clock stays", async () => {
    const [table, hero] = fight(ada());
    expect(await refusal(rest(table, hero, "breather"))).toContain("in a fight");
    expect(table.now).toBe(0);
  });
});

describe("the clock and the card", () => {
  test.each([
    ["breather", 5 * MINUTE],
    ["short", HOUR],
    ["long", 8 * HOUR],
    ["full", DAY],
  ])("a %s rest for two passes %i seconds once, on one card", async (kind, seconds) => {
    const [table, ...party] = await sickbed();
    const cards = await rest(table, party, kind);
    expect([table.now, cards.ids.length]).toEqual([seconds, 1]);
    expect(new Set(cards.notes.map(({ about }) => about))).toEqual(new Set([null, "Ada", "Maud"]));
  });

  test("a member named twice rests once", async () => {
    const [table, hero] = camp(ada({ hurtTo: 1 }));
    await rest(table, [hero, hero], "breather", { healDice: 1, dice: [d8(1)] });
    expect(hero.hp).toBe(4);
  });

  test("undo takes back the rest and its time", async () => {
    const [table, hero] = await sickbed({ hurtTo: 5, exhaustion: 2, wounds: 2 });
    const before = table.snapshot();
    await table.undo(await rest(table, hero, "long", { healDice: 1, woundDice: 2, dice: [d8(4)] }));
    expect([table.snapshot(), table.now]).toEqual([before, 0]);
  });

  test("three days at once give what three rests would", async () => {
    const results = [];
    for (const stays of [[3], [1, 1, 1]]) {
      const [table, hero] = await sickbed({ level: 1, hurtTo: 2, exhaustion: 5, wounds: 3 });
      for (const days of stays) await rest(table, hero, "full", { days });
      results.push([hero.hp, hero.exhaustion, hero.wounds.length, table.now]);
    }
    expect(results).toEqual(Array(2).fill([30, 2, 0, 3 * DAY]));
  });

  test.each([{ kind: "long" }, { kind: "full", advance: false }])("%o cannot last days", async ({ kind, advance }) => {
    const [table, hero] = camp(ada());
    await refusal(rest(table, hero, kind, { days: 2, advance }));
    expect(table.now).toBe(0);
  });

  test("a player's rest leaves the clock, and keeps to the limits whatever it asks", async () => {
    const [table, hero] = camp(ada({ system: spent(4) }));
    const order = { kind: "long", members: [{ actor: hero.id }], advance: true, ignoreLimits: true };
    await table.do("ownRest", order);
    expect([table.now, diceSpent(hero)]).toEqual([0, 2]);
    expect(await refusal(table.do("ownRest", order))).toContain("only one");
    await table.passTime(DAY);
    await table.do("ownRest", order);
    expect(diceSpent(hero)).toBe(0);
  });

  test("a magical shield mends by its bonus overnight", async () => {
    const [table, hero] = camp(ada({ gear: [item("Shield", { wear: 1, magicBonus: 1 })] }));
    await rest(table, hero, "short");
    expect(hero.item("Shield").system.wear).toBe(1);
    await rest(table, hero, "long");
    expect(hero.item("Shield").system.wear).toBe(0);
  });
});

describe("the unconscious", () => {
  async function stable() {
    const [table, hero, friend] = await sickbed({ system: spent(4) });
    await table.do("editHitPoints", { actor: hero, value: 0 });
    await table.switchOn(hero, "stable", { dice: [d4(3)] });
    return [table, hero, friend];
  }

  test.each(["breather", "short", "long", "full"])("a %s rest takes a hit point", async (kind) => {
    const [table, hero] = await stable();
    expect(await refusal(rest(table, hero, kind))).toContain("at least 1 hit point");
  });

  test("a stable member wakes on the party's card, and gains nothing more", async () => {
    const [table, hero, friend] = await stable();
    const cards = await rest(table, [hero, friend], "long");
    expect([hero.hp, hero.has("stable"), diceSpent(hero)]).toEqual([1, false, 4]);
    expect(cards.text).toContain("at least 1 hit point");
  });

  test("one who comes to in a rest gets up, and one who does not stays down", async () => {
    const [table, hero, friend] = await stable();
    await rest(table, [hero, friend], "short");
    expect(hero.has("prone")).toBe(true);
    await rest(table, [hero, friend], "long");
    expect(hero.has("prone")).toBe(false);
  });

  test("of several days, a stable creature loses only the first", async () => {
    const [table, hero] = await stable();
    await rest(table, hero, "full", { days: 2 });
    expect([hero.hp, diceSpent(hero), table.now]).toEqual([30, 0, 2 * DAY]);
  });

  async function knockedOut() {
    const [table, hero] = camp(ada());
    await table.give(hero, "wounds", "slashing", { count: 5, dice: [d4(2, 3)] });
    return [table, hero];
  }

  test("a die that brings the wounds back to the limit wakes it", async () => {
    const [table, hero] = await knockedOut();
    await rest(table, hero, "short");
    expect(hero.unconscious).toBe(true);
    await rest(table, hero, "breather", { woundDice: 1 });
    expect([hero.unconscious, hero.wounds.length]).toEqual([false, 4]);
  });

  test("one knocked out by wounds wakes in the night with a wound fewer", async () => {
    const [table, hero] = await knockedOut();
    await rest(table, hero, "long");
    expect([hero.unconscious, hero.wounds.length, diceSpent(hero)]).toEqual([false, 4, 0]);
  });
});
