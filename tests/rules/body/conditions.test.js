import { describe, expect, test } from "vitest";
import { canReact } from "../../../src/rules/core/economy.ts";
import {
  aroundTurnEnd,
  bolt,
  camp,
  club,
  creature,
  d8,
  d20,
  duel,
  lean,
  prospect,
  refusedFreely,
  speed,
} from "../combat/support.js";

const immuneTo = (...value) => ({ system: { traits: { ci: { value } } } });
const roll = (table, actor, test, dice, more) => table.do("test", { actor, test, dc: 10, ...more }, { dice });
const skill = (key) => ({ kind: "skill", skill: key });
const save = (ability) => ({ kind: "save", ability });
const check = (ability) => ({ kind: "check", ability });
const switchOff = (table, actor, key) => table.do("switchCondition", { actor, key, on: false });

test.each([
  // Its attacks, attacks on it from 5 feet, its speed, and whether it can react.
  ["blinded", -1, 1, 30, true],
  ["deafened", 0, 0, 30, true],
  ["dazed", 0, 0, 30, false],
  ["frightened", -1, 0, 30, true],
  ["grappled", 0, -1, 0, true],
  ["invisible", 1, -1, 30, true],
  ["painWracked", -1, 0, 20, true],
  ["panicked", -1, 0, 30, true],
  ["poisoned", -1, 0, 30, true],
  ["prone", -1, 1, 30, true],
  ["restrained", -1, 1, 0, true],
])("%s bears on attacks, speed and reactions until it is undone", async (key, own, against, feet, reacts) => {
  const [table, hero, foe] = duel();
  const read = () => [lean(table, hero, foe), lean(table, foe, hero), speed(table, hero), canReact(hero.data, foe.id)];
  const before = table.snapshot();
  const card = await table.switchOn(hero, key);
  expect(read()).toEqual([own, against, feet, reacts]);
  expect(hero.statuses).toContain(key);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test.each([
  ["incapacitated", 0, 30, false],
  ["paralyzed", 1, 0, true],
  ["petrified", 1, 0, true],
  ["stunned", 1, 0, true],
  ["unconscious", 1, 0, true],
])("a creature that is %s cannot act", async (key, against, feet, failsSaves) => {
  const [table, hero, foe] = duel();
  await table.switchOn(hero, key);
  expect(await refusedFreely(table, () => table.attack(hero, "Club", foe))).toMatch(new RegExp(key, "i"));
  expect([lean(table, foe, hero), speed(table, hero), canReact(hero.data, foe.id)]).toEqual([against, feet, false]);
  for (const ability of ["str", "dex", "con"]) {
    const card = await roll(table, hero, save(ability), [d20(19)]);
    expect(card.notes.at(-1).tone).toBe(failsSaves && ability !== "con" ? "bad" : "good");
  }
});

test.each([
  ["paralyzed", [d20(9, 10), d8(3, 4)], 93],
  ["stunned", [d20(9, 10), d8(3)], 97],
])("a hit from 5 feet on someone %s", async (key, dice, hp) => {
  const [table, hero, foe] = duel();
  await table.switchOn(foe, key);
  await table.attack(hero, "Club", foe, { dice });
  expect(foe.hp).toBe(hp);
});

test.each([
  ["poisoned", check("int"), [d20(15, 4)], 4],
  ["poisoned", save("con"), [d20(15)], 15],
  ["frightened", skill("ath"), [d20(15, 4)], 4],
  ["painWracked", skill("ath"), [d20(15, 4)], 4],
  ["painWracked", check("str"), [d20(15)], 15],
  ["restrained", save("dex"), [d20(15, 4)], 4],
  ["restrained", save("str"), [d20(15)], 15],
])("%s on %o", async (key, what, dice, total) => {
  const [table, hero] = duel();
  await table.switchOn(hero, key);
  expect((await roll(table, hero, what, dice)).notes.at(-1).total).toBe(total);
});

test.each([
  ["blinded", skill("prc"), [], "bad"],
  ["blinded", skill("prc"), ["status.blinded"], "good"],
  ["deafened", skill("prc"), [], "good"],
  ["deafened", skill("prc"), ["status.deafened"], "bad"],
  ["pinned", skill("acr"), [], "bad"],
  ["pinned", save("dex"), [], "bad"],
  ["pinned", skill("ath"), [], "good"],
])("%s decides %o outright, with %o switched", async (key, what, flip, tone) => {
  const [table, hero] = duel();
  await table.switchOn(hero, key);
  expect((await roll(table, hero, what, [d20(19)], { situation: { flip } })).notes.at(-1).tone).toBe(tone);
});

test("fear hinders only while its source is in sight, and costs Dominance", async () => {
  const [table, hero, foe] = duel();
  await table.switchOn(hero, "frightened");
  expect(prospect(table, foe, hero).dominance[0]).toBe("attacker");
  const situation = { advantage: [], disadvantage: [], bonus: "", flip: ["status.frightened"] };
  expect([lean(table, hero, foe), lean(table, hero, foe, { situation })]).toEqual([-1, 0]);
});

test("the charmed can attack anyone but the charmer", async () => {
  const [table, hero, foe, , thug] = duel();
  await table.switchOn(hero, "charmed", { other: foe });
  expect(await refusedFreely(table, () => table.attack(hero, "Club", foe))).toMatch(/Charmed/);
  expect(lean(table, hero, thug)).toBe(0);
});

test("a Light weapon strikes the grappled freely, and they strike only the grappler freely", async () => {
  const [table, hero, foe, , thug] = duel({}, { gear: [club("light")] });
  await table.switchOn(hero, "grappled", { other: foe });
  expect([lean(table, foe, hero), lean(table, thug, hero)]).toEqual([0, -1]);
  expect([lean(table, hero, foe), lean(table, hero, thug)]).toEqual([0, -1]);
});

test("Restrained that is set by hand stays, though its cause holds no grapple", async () => {
  const [table, hero, foe] = duel();
  await table.switchOn(hero, "restrained", { other: foe });
  expect(hero.has("restrained")).toBe(true);
});

test.each(["pinned", "painWracked"])("%s takes Dexterity out of AC", async (key) => {
  const [table, hero, foe] = duel({ dex: 16 });
  expect(prospect(table, foe, hero).ac).toBe(13);
  await table.switchOn(hero, key);
  expect(prospect(table, foe, hero).ac).toBe(10);
});

test.each([
  [["verbal"], true],
  [["verbal", "somatic"], false],
])("the pinned and a spell of %o", async (components, allowed) => {
  const [table, hero, foe] = duel({ gear: [bolt(...components)] });
  await table.switchOn(hero, "pinned");
  const cast = () => table.attack(hero, "Bolt", foe);
  if (allowed) expect((await cast()).waiting).toHaveLength(1);
  else expect(await refusedFreely(table, cast)).toMatch(/Pinned/);
});

test("stone takes half of any damage, and no poison", async () => {
  const [table, hero] = duel();
  await table.switchOn(hero, "petrified");
  await table.damage(hero, { fire: 9, poison: 9 });
  await table.switchOn(hero, "poisoned");
  expect([hero.hp, hero.has("poisoned")]).toEqual([96, false]);
});

test.each([
  ["grappled", 0, [d20(4)]],
  ["incapacitated", 0, [d20(4)]],
  ["blinded", 1, [d20(4, 15)]],
])("dodging is no help against attacks once %s", async (key, against, dice) => {
  const [table, hero, foe] = duel({}, { gear: [club("light")] });
  await table.act(hero, "dodge");
  expect(lean(table, foe, hero)).toBe(-1);
  await table.switchOn(hero, key);
  expect(lean(table, foe, hero)).toBe(against);
  await roll(table, hero, save("dex"), dice);
});

test("a condition held twice slows once", async () => {
  const [table, hero] = duel();
  await table.switchOn(hero, "painWracked");
  await table.switchOn(hero, "painWracked");
  expect(speed(table, hero)).toBe(20);
});

test.each(["shaken", "nauseated"])("%s spoils the first attack or check of its bearer's own turn", async (key) => {
  const [table, hero, foe] = duel();
  await table.switchOn(hero, key, { ends: "never" });
  await table.startTurn(foe);
  expect(lean(table, hero, foe)).toBe(0);
  await table.startTurn(hero);
  expect(lean(table, hero, foe)).toBe(-1);
  await roll(table, hero, save("wis"), [d20(15)]);
  await roll(table, hero, skill("ath"), [d20(15, 4)]);
  expect(lean(table, hero, foe)).toBe(0);
  await table.startTurn(hero);
  expect(lean(table, hero, foe)).toBe(-1);
});

test("the dazed are warned of a second attack, and of a bonus action after the first", async () => {
  const [table, hero, foe] = duel({ system: { attributes: { attacks: 2 } } });
  await table.switchOn(hero, "dazed");
  const swing = () => table.attack(hero, "Club", foe, { dice: [d20(3)] });
  expect((await swing()).text).not.toMatch(/is left/);
  expect((await swing()).text).toMatch(/No attack is left/);
  const tumble = await table.act(hero, "tumble", { target: foe, variant: "asBonus", hold: true });
  expect(tumble.text).toMatch(/Dazed: no bonus action is left/i);
});

describe("durations", () => {
  test.each([
    ["shaken", false],
    ["dazed", false],
    ["nauseated", true],
    ["poisoned", true],
  ])("%s, after its bearer's next turn: %s", async (key, stays) => {
    const [table, hero] = duel();
    await table.switchOn(hero, key);
    expect(await aroundTurnEnd(table, hero, () => hero.has(key))).toEqual([true, stays]);
  });

  test.each([
    ["dazed", {}, 6],
    ["poisoned", { minutes: 10 }, 600],
  ])("outside combat %s runs out by the clock", async (key, more, seconds) => {
    const [table, hero] = camp(creature("Ada"));
    await table.switchOn(hero, key, more);
    await table.passTime(seconds - 1);
    expect(hero.has(key)).toBe(true);
    await table.passTime(1);
    expect(hero.has(key)).toBe(false);
  });
});

describe("immunity", () => {
  test.each([
    ["restrained", immuneTo("grappled")],
    ["pinned", immuneTo("grappled")],
    ["shaken", immuneTo("frightened")],
    ["panicked", immuneTo("frightened")],
    ["nauseated", immuneTo("poisoned")],
    ["unconscious", immuneTo("unconscious")],
    ["painWracked", { type: "undead" }],
    ["painWracked", { type: "construct" }],
  ])("%s does not take on %j", async (key, options) => {
    const [table, hero] = duel(options);
    expect((await table.switchOn(hero, key)).text).toMatch(/Cannot be/);
    expect(hero.statuses).toEqual([]);
  });
});

describe("concentration", () => {
  async function concentrating(options) {
    const [table, hero] = duel(options);
    await table.switchOn(hero, "concentrating");
    return [table, hero];
  }

  test.each([
    [5, 10, true],
    [5, 9, false],
    [25, 12, true],
    [25, 11, false],
  ])("after %i damage a save of %i keeps it: %s", async (amount, die, kept) => {
    const [table, hero] = await concentrating();
    const before = table.snapshot();
    const card = await table.damage(hero, amount, "fire", { dice: [d20(die)] });
    expect(hero.has("concentrating")).toBe(kept);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test.each([
    ["being stunned", {}, (table, hero) => table.switchOn(hero, "stunned")],
    ["dropping", {}, (table, hero) => table.damage(hero, 100, "cold")],
    ["Exhaustion 5", { exhaustion: 4 }, (table, hero) => table.act(hero, "exert", { variant: "unavoidable" })],
  ])("%s ends it with no save and bars it, and Undo brings it back", async (_, options, happen) => {
    const [table, hero] = await concentrating(options);
    const card = await happen(table, hero);
    expect([hero.has("concentrating"), card.waiting]).toEqual([false, []]);
    expect(await refusedFreely(table, () => table.switchOn(hero, "concentrating"))).toMatch(/held back/);
    await table.undo(card);
    expect(hero.has("concentrating")).toBe(true);
  });

  test("switching it off by hand withdraws an open save", async () => {
    const [table, hero] = await concentrating();
    const card = await table.damage(hero, 5, "fire");
    expect(card.waiting).toHaveLength(1);
    await switchOff(table, hero, "concentrating");
    expect(card.waiting).toEqual([]);
  });
});
