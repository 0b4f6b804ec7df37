import { describe, expect, test } from "vitest";
import { d4, d8, d20, item, refusal } from "../support/index.js";
import { bear, diceSpent, rest, sickbed, usesOf } from "./rest-support.js";

const [HERBS, KNIVES] = ["Herbalist's Kit", "Surgeon's Kit"];
const TRAINED = { skills: { med: 1 } };

/** Returns the reason, having checked that nothing was used. */
async function barred(table, healer, move, options) {
  const before = table.snapshot();
  const reason = await refusal(table.act(healer, move, options));
  expect(table.snapshot()).toEqual(before);
  return reason;
}

const drop = (table, actor) => table.do("editHitPoints", { actor, value: 0 });

describe("kits", () => {
  test.each([
    ["Healer's Kit", 5, 3],
    [HERBS, 5, 3],
    [KNIVES, 100, 10],
  ])("a %s has ten uses, costs %i gp and weighs %i", (name, value, weight) => {
    expect(item(name).system).toMatchObject({ uses: 10, maxUses: 10, price: { value, denomination: "gp" }, weight });
  });

  test.each([
    ["kitStabilize", "not dying"],
    ["firstAid", "no open wound"],
    ["resuscitate", "is alive"],
    ["treatPoison", "Poisoned"],
    ["treatDisease", "Diseased"],
    ["removeFragments", "lodged"],
  ])("%s on the healthy says why not, and uses nothing", async (move, reason) => {
    const [table, target, healer] = await sickbed({ kits: ["Healer's Kit", HERBS] });
    expect(await barred(table, healer, move, { target })).toContain(reason);
  });

  test("a use stabilizes with no check", async () => {
    const [table, target, healer] = await sickbed();
    await drop(table, target);
    await table.act(healer, "kitStabilize", { target, dice: [d4(2)] });
    expect([target.has("stable"), target.exhaustion, usesOf(healer)]).toEqual([true, 1, 9]);
  });

  test("the patient's kit serves when the healer's is empty, and then nothing does", async () => {
    const kit = (uses) => [item("Healer's Kit", { uses })];
    const [table, target, healer] = await sickbed({ wounds: 1, gear: kit(1), kits: kit(0) });
    await table.act(healer, "longRestCare", { target });
    expect([usesOf(target), usesOf(healer)]).toEqual([0, 0]);
    expect(await barred(table, healer, "firstAid", { target })).toContain("Healer's kit");
  });

  test("a character cannot help herself to an NPC's kit", async () => {
    const [table, target, healer] = await sickbed({ kind: "npc", gear: ["Healer's Kit"], kits: [] });
    expect(await barred(table, healer, "longRestCare", { target })).toContain("Healer's kit");
  });

  test.each([
    [12, [], 4],
    [11, [], 3],
    [10, ["herbalist"], 4],
  ])("gathering herbs is a Wisdom check: a %i with tools %j leaves %i uses", async (die, tools, uses) => {
    const healer = { wis: 16, int: 6, system: { traits: { tools } } };
    const [table, , maud] = await sickbed({ kits: [item(HERBS, { uses: 3 })], healer });
    await table.act(maud, "gatherHerbs", { amount: 15, dice: [d20(die)] });
    expect(usesOf(maud, HERBS)).toBe(uses);
  });

  test("a surgeon's kit is restocked to ten, and no further", async () => {
    const [table, , healer] = await sickbed({ kits: [item(KNIVES, { uses: 2 })] });
    await table.act(healer, "restockKit");
    expect(usesOf(healer, KNIVES)).toBe(10);
    await barred(table, healer, "restockKit");
  });

  test("undo never overfills a kit", async () => {
    const [table, target, healer] = await sickbed({ kits: [HERBS] });
    const care = await table.act(healer, "longRestCare", { target });
    await table.act(healer, "gatherHerbs", { dice: [d20(20)] });
    await refusal(table.undo(care));
    expect(usesOf(healer, HERBS)).toBe(10);
  });
});

describe("First Aid", () => {
  test.each([
    [2, 8, 2],
    [2, 9, 1],
    [2, 18, 1],
    [2, 19, 0],
    [4, 12, 4],
    [4, 13, 3],
    [4, 20, 2],
  ])("with %i wounds a %i leaves %i", async (wounds, die, left) => {
    const [table, target, healer] = await sickbed({ wounds, hurtTo: 10 });
    await table.act(healer, "firstAid", { target, dice: [d20(die)] });
    expect([target.wounds.length, target.hp, usesOf(healer)]).toEqual([left, 10, 9]);
  });

  test("on oneself it has disadvantage", async () => {
    const [table, hero] = await sickbed({ wounds: 1, gear: ["Healer's Kit"] });
    await table.act(hero, "firstAid", { dice: [d20(20, 6)] });
    expect(hero.wounds).toHaveLength(1);
  });

  test("a surgeon's kit gives advantage, but only to the trained", async () => {
    const [table, target, healer] = await sickbed({ wounds: 1, kits: [KNIVES] });
    await barred(table, healer, "firstAid", { target });
    healer.system.skills.med.value = 1;
    await table.act(healer, "firstAid", { target, dice: [d20(1, 5)] });
    expect([target.wounds, usesOf(healer, KNIVES)]).toEqual([[], 9]);
  });

  test("there is one try, by anybody, until the patient's long rest", async () => {
    const [table, target, healer] = await sickbed({ wounds: 1 });
    await table.act(healer, "firstAid", { target, dice: [d20(2)] });
    await rest(table, target, "short");
    await rest(table, healer, "long");
    expect(await barred(table, healer, "firstAid", { target })).toContain("has been tried");
    await rest(table, target, "long");
    await table.act(healer, "firstAid", { target, dice: [d20(7)] });
    expect(target.wounds).toEqual([]);
  });

  test("two tries left open come to one", async () => {
    const [table, target, healer] = await sickbed({ wounds: 3 });
    const first = await table.act(healer, "firstAid", { target, hold: true });
    const second = await table.act(healer, "firstAid", { target, hold: true });
    await table.resume(first, { dice: [d20(11)] });
    await table.resume(second);
    expect([target.wounds.length, usesOf(healer), second.waiting]).toEqual([2, 9, []]);
    expect(second.text).toContain("has been tried");
  });

  test("in a fight it takes an action, and closes a wound that bleeds", async () => {
    const [table, target, healer] = await sickbed({ wounds: 1 });
    table.startCombat();
    await table.give(target, "wounds", "piercing");
    await table.act(healer, "firstAid", { target, dice: [d20(9)] });
    expect([target.wounds, healer.has("actionSpent")]).toEqual([["slashing"], true]);
  });
});

describe("Long Rest Care", () => {
  async function cared(options) {
    const [table, target, healer] = await sickbed(options);
    await table.act(healer, "longRestCare", { target });
    return [table, target, healer];
  }

  test.each(["Healer's Kit", HERBS])("with a %s, the lowest die counts as the highest face", async (kit) => {
    const [table, target, healer] = await cared({ hurtTo: 1, kits: [kit] });
    await rest(table, target, "long", { healDice: 2, dice: [d8(5, 2)] });
    expect([target.hp, usesOf(healer, kit), target.has("caredFor")]).toEqual([18, 9, false]);
  });

  test("it saves the die that it makes needless", async () => {
    const [table, target] = await cared({ hurtTo: 20, system: { attributes: { hd: { spent: 4 } } } });
    await rest(table, target, "long", { healDice: 2, dice: [d8(1)] });
    expect([target.hp, diceSpent(target)]).toEqual([30, 3]);
  });

  test("it does nothing for a short rest, and is given once", async () => {
    const [table, target, healer] = await cared({ hurtTo: 1 });
    await rest(table, target, "short", { healDice: 1, dice: [d8(1)] });
    expect(target.hp).toBe(4);
    await barred(table, healer, "longRestCare", { target });
  });

  test("a lodged fragment still keeps the die at its lowest", async () => {
    const [table, target] = await cared({ hurtTo: 1, wounds: 1 });
    bear(target, "lodgedFragment");
    await rest(table, target, "long", { healDice: 1 });
    expect(target.hp).toBe(4);
  });

  test("only the first night's Constitution save has advantage", async () => {
    const ailment = item("slashing-festering-wound", { effects: [{ key: "restSave", value: "15" }] });
    const [table, target] = await cared({ gear: [ailment] });
    const cards = await rest(table, target, "full", { days: 2, dice: [d20(1, 19), d20(19)] });
    expect([cards.sum("Festering").edges, target.has("poisoned")]).toEqual([["Long Rest Care"], false]);
  });
});

describe("Resuscitate", () => {
  /** Ada's death saves are against DC 11, and the healer's Medicine is +10. */
  async function dead(passed) {
    const [table, target, healer] = await sickbed({ healer: { wis: 26, ...TRAINED } });
    await drop(table, target);
    for (const die of [...Array(passed).fill(15), 2, 2, 2])
      await table.do("deathSave", { actor: target }, { dice: [d20(die)] });
    return [table, target, healer];
  }
  const revive = (table, healer, target, ...dice) => table.act(healer, "resuscitate", { target, dice });

  test.each([
    [0, 20],
    [1, 15],
    [2, 10],
  ])("after %i passed saves it takes a %i, and then the saves that were missing", async (passed, die) => {
    const [table, target, healer] = await dead(passed);
    await table.undo(await revive(table, healer, target, d20(die - 1)));
    await revive(table, healer, target, d20(die), Array(3 - passed).fill(d20(1, 11)), d4(2));
    expect([target.has("dead"), target.has("stable"), target.hp, target.exhaustion]).toEqual([false, true, 0, 1]);
    expect([target.deathSaves, usesOf(healer)]).toEqual([{ passed: 0, failed: 0 }, 9]);
  });

  test("one failed save ends all hope", async () => {
    const [table, target, healer] = await dead(1);
    await revive(table, healer, target, d20(15), d20(11, 3), d20(10, 10));
    expect(target.has("dead")).toBe(true);
    await barred(table, healer, "resuscitate", { target });
  });

  test("it must come within a round, and one more for each passed save", async () => {
    const [table, target, healer] = await dead(2);
    await table.passTime(18);
    await revive(table, healer, target, d20(2));
    await table.passTime(1);
    expect(await barred(table, healer, "resuscitate", { target })).toContain("beyond reviving");
  });

  test("outside a fight each try takes one of those rounds", async () => {
    const [table, target, healer] = await dead(1);
    await revive(table, healer, target, d20(2));
    await revive(table, healer, target, d20(2));
    expect(await barred(table, healer, "resuscitate", { target })).toContain("beyond reviving");
  });

  test("nobody is brought back twice without a long rest between", async () => {
    const [table, target, healer] = await dead(2);
    await revive(table, healer, target, d20(10), d20(11, 11), d4(1));
    await table.damage(target, 30, "fire");
    expect(await barred(table, healer, "resuscitate", { target })).toContain("has been tried");
  });

  test("a roll left open does nothing to one who has since come back", async () => {
    const [table, target, healer] = await dead(2);
    const open = await table.act(healer, "resuscitate", { target, hold: true });
    await table.do("editHitPoints", { actor: target, value: 5 });
    await table.resume(open);
    expect([open.waiting, target.has("stable"), usesOf(healer)]).toEqual([[], false, 10]);
  });
});

describe.each([
  ["treatPoison", "poisoned"],
  ["treatDisease", "diseased"],
])("%s", (move, ailment) => {
  async function ailing(options) {
    const [table, target, healer] = await sickbed({ kits: [HERBS], ...options });
    await table.switchOn(target, ailment, { dc: 15 });
    return [table, target, healer];
  }

  test.each([
    [13, false],
    [12, true],
  ])("one use gives a new save at the ailment's DC: after a %i it lasts: %s", async (die, lasts) => {
    const [table, target, healer] = await ailing();
    await table.act(healer, move, { target, dice: [d20(die)] });
    expect([target.has(ailment), usesOf(healer, HERBS)]).toEqual([lasts, 9]);
  });

  test.each([
    [15, [], [2, 13], false],
    [14, [], [2], true],
    [13, ["herbalist"], [2, 13], false],
  ])("a second use and a Medicine roll of %i with tools %j make the save %j", async (die, tools, save, lasts) => {
    const [table, target, healer] = await ailing({ healer: { system: { traits: { tools } } } });
    await table.act(healer, move, { target, variant: "thorough", dice: [d20(die), d20(...save)] });
    expect([target.has(ailment), usesOf(healer, HERBS)]).toEqual([lasts, 8]);
  });

  test("the thorough way is refused with one use left", async () => {
    const [table, target, healer] = await ailing({ kits: [item(HERBS, { uses: 1 }), "Healer's Kit"] });
    expect(await barred(table, healer, move, { target, variant: "thorough" })).toContain("Herbalist's kit: 2");
  });

  test("there is one try until a long rest", async () => {
    const [table, target, healer] = await ailing();
    await table.act(healer, move, { target, dice: [d20(2)] });
    expect(await barred(table, healer, move, { target })).toContain("has been tried");
    await rest(table, target, "long");
    await table.act(healer, move, { target, dice: [d20(13)] });
    expect(target.has(ailment)).toBe(false);
  });
});

describe("after herbs", () => {
  test("the next poison damage is halved, and only that", async () => {
    const [table, target, healer] = await sickbed({ kits: [HERBS] });
    await table.switchOn(target, "poisoned");
    await table.act(healer, "treatPoison", { target, dice: [d20(20)] });
    const left = [];
    for (const type of ["fire", "poison", "poison"]) {
      await table.damage(target, 7, type);
      left.push(target.hp);
    }
    expect(left).toEqual([23, 20, 13]);
  });

  test("others save against the patient's disease with advantage", async () => {
    const [table, target, healer] = await sickbed({ kits: [HERBS] });
    await table.switchOn(target, "diseased");
    await table.act(healer, "treatDisease", { target, dice: [d20(2)] });
    const save = { ability: "con", dc: 15, negates: true };
    await table.damage(healer, 4, "necrotic", { save, from: target, dice: [d20(2, 18)] });
    expect(healer.hp).toBe(30);
  });
});

describe("lodged fragments", () => {
  async function shot(counts, options) {
    const seats = await sickbed(options);
    for (const count of counts) bear(seats[1], "lodgedFragment", { count });
    return seats;
  }
  const left = ({ system }) => system.conditions.flatMap(({ key, count }) => (key === "lodgedFragment" ? count : []));

  test.each([
    ["withKit", [2, 1], 13, 9, "3 min"],
    ["bareHanded", [2, 1], 15, 10, "6 min"],
    ["withKit", [4, 4, 4], 20, 9, "12 min"],
  ])("%s, %j come out on a %i", async (variant, counts, dc, uses, time) => {
    const [table, target, healer] = await shot(counts);
    const order = { target, variant };
    await table.undo(await table.act(healer, "removeFragments", { ...order, dice: [d20(dc - 1)], choices: ["leave"] }));
    const cards = await table.act(healer, "removeFragments", { ...order, dice: [d20(dc)] });
    expect([left(target), target.hp, usesOf(healer)]).toEqual([[], 30, uses]);
    expect(cards.text).toContain(time);
  });

  test.each([
    ["withKit", ["all"], [], 27, []],
    ["bareHanded", ["all"], d4(1, 2, 4), 23, []],
    ["withKit", ["one", "leave"], [], 29, [1, 1]],
    ["withKit", ["one", "one", "leave"], [], 28, [1]],
  ])("after a failure %s, digging out %j costs blood", async (variant, choices, dice, hp, counts) => {
    const [table, target, healer] = await shot([2, 1]);
    await table.act(healer, "removeFragments", { target, variant, choices, dice: [d20(2), dice] });
    expect([target.hp, left(target)]).toEqual([hp, counts]);
  });

  test("a failure costs its use even if nobody answers", async () => {
    const [table, target, healer] = await shot([1]);
    const cards = await table.act(healer, "removeFragments", { target, dice: [d20(2)] });
    expect([cards.waiting.length, usesOf(healer)]).toEqual([1, 9]);
  });

  test("digging can leave the patient dying", async () => {
    const [table, target, healer] = await shot([3], { hurtTo: 2 });
    await table.act(healer, "removeFragments", { target, choices: ["all"], dice: [d20(2)] });
    expect([target.hp, target.has("dying")]).toEqual([0, true]);
  });
});
