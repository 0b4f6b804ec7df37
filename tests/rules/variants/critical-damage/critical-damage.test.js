import { describe, expect, test } from "vitest";
import { gaugesOf } from "../../../../src/rules/core/gauges.ts";
import { usableHands } from "../../../../src/rules/core/hands.ts";
import { speedOf } from "../../../../src/rules/core/speed.ts";
import {
  ada,
  bandit,
  camp,
  creature,
  d4,
  d20,
  english,
  fight,
  hero,
  ogre,
  refusal,
  srd,
  use,
} from "../../powers/support.js";

const rules = { "critical-damage": true, "combat-conditions": false };
const DAY = 86_400;
const [PASS, FAIL] = [d20(19), d20(2)];
const AT = { leg: d20(1), body: d20(7), arm: d20(17), head: d20(19) };
const caspian = (options) => creature("Caspian", { hp: 8, ...options });
const critical = ({ system }) => system.vitality.criticalDamage;
const losses = ({ system }) => system.conditions.filter(({ key }) => key === "losingBlood").length;
const cut = (table, who, total, part, save = PASS) =>
  table.damage(who, who.hp + total, "slashing", { dice: [save, AT[part]] });
const rest = (table, who, kind, more = {}) =>
  table.do("partyRest", { kind, members: [{ actor: who.id, healDice: more.healDice }], days: more.days });

test("Caspian reaches critical damage 2, then 5", async () => {
  const [table, who] = fight(caspian(), { rules });
  const first = await table.damage(who, 10, "piercing", { dice: [d20(10), AT.arm] });
  expect(first.text).toMatch(/right arm: critical damage 2/i);
  expect([who.hp, critical(who), who.unconscious, who.injuries]).toEqual([0, 2, false, ["Minor Scar"]]);
  await table.damage(who, 3, "slashing", { dice: [PASS, AT.leg] });
  expect([critical(who), who.unconscious, who.injuries]).toEqual([5, false, ["Minor Scar", "Horrible Scar"]]);
  expect([who.item("Horrible Scar").system.region, who.tokens, who.has("dying")]).toEqual(["legs", [], false]);
});

const [SCAR, ROT] = ["Horrible Scar", "Festering Wound"];
test.each([
  ...Object.keys(AT).flatMap((part) => [
    [part, 1, ["Minor Scar"], 0],
    [part, 4, ["Minor Scar"], 0],
    [part, 5, [SCAR], 0],
  ]),
  ["arm", 6, [SCAR, ROT], 0],
  ["arm", 7, [SCAR, ROT], 1],
  ["arm", 8, [ROT, "Lose a Hand (right)"], 1],
  ["arm", 9, [ROT, "Lose an Arm (right)"], 1],
  ["leg", 6, [SCAR, ROT, "Limp"], 0],
  ["leg", 7, [SCAR, ROT, "Limp"], 1],
  ["leg", 8, [ROT, "Lose a Foot (left)"], 1],
  ["leg", 9, [ROT, "Lose a Leg (left)"], 1],
  ["body", 6, [SCAR, ROT, "Broken Ribs"], 0],
  ["body", 7, [SCAR, ROT, "Broken Ribs"], 1],
  ["body", 8, [SCAR, ROT, "Internal Injury"], 0],
  ["body", 9, [SCAR, ROT, "Internal Injury"], 1],
  ["head", 6, [SCAR, ROT], 0],
  ["head", 7, [SCAR, ROT], 1],
  ["head", 8, [SCAR, ROT, "Lose an Ear"], 1],
  ["head", 9, [SCAR, ROT, "Lose a Nose"], 1],
])("the %s at %i", async (part, total, injuries, bleeds) => {
  const [table, who] = fight(caspian(), { rules });
  await cut(table, who, total, part);
  expect([who.injuries, losses(who), who.has("dead")]).toEqual([injuries, bleeds, false]);
});

test("10 kills, and an undo brings back the 9", async () => {
  const [table, who] = fight(caspian(), { rules });
  await cut(table, who, 9, "arm");
  const before = table.snapshot();
  const card = await table.damage(who, 1, "fire");
  expect([who.has("dead"), card.lines.at(-1)]).toEqual([true, "Dies of critical damage"]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("under Armor Points the blow's own location counts, and what the armor leaves", async () => {
  const [table, who] = fight(caspian({ con: 14 }), { rules: { ...rules, "armor-points": true } });
  await table.damage(who, 8 + 2 + 8, "slashing", { dice: [AT.head, PASS] });
  expect([critical(who), who.injuries.at(-1)]).toEqual([8, "Lose an Ear"]);
});

test("a serpent has no leg to lose", async () => {
  const snake = ogre({ important: true, hp: 8, system: { details: { bodyPlan: "serpentine" } } });
  const [table, who] = fight(snake, { rules });
  await cut(table, who, 9, "leg");
  expect(who.injuries.at(-1)).toBe("Lose a Nose");
});

test("a lost tail costs no hand", async () => {
  const [table, who] = fight(caspian({ system: { details: { bodyPlan: "humanoidPlus" } } }), { rules });
  await table.damage(who, who.hp + 9, "slashing", { dice: [PASS, d20(3)] });
  expect([who.injuries.at(-1), usableHands(who.data, table.rules)]).toEqual(["Lose a Limb", 2]);
});

test("an arm that is lost after its hand counts once", async () => {
  const [table, who] = fight(caspian(), { rules });
  await cut(table, who, 8, "arm");
  await cut(table, who, 1, "arm");
  expect(who.injuries.filter((name) => name.startsWith("Lose"))).toEqual(["Lose an Arm (right)"]);
});

describe("staying conscious", () => {
  test("0 hit points calls for the save and no table, and each turn's end for another", async () => {
    const [table, who] = fight(caspian(), { rules });
    await table.damage(who, 8, "fire", { dice: [d20(9)] });
    expect([who.unconscious, who.has("prone"), who.injuries]).toEqual([true, true, []]);
    await table.startTurn(who);
    await table.endTurn(who, { dice: [d20(9)] });
    expect(who.unconscious).toBe(true);
    await table.endTurn(who, { dice: [d20(10)] });
    expect([who.unconscious, who.hp]).toEqual([false, 0]);
  });

  test("outside a combat, time brings it round", async () => {
    const [table, who] = camp(caspian(), { rules });
    await cut(table, who, 1, "body", FAIL);
    await table.passTime(60);
    expect([who.unconscious, critical(who)]).toEqual([false, 1]);
  });

  test("a nonlethal blow knocks out and maims nobody", async () => {
    const [table, who] = fight(caspian(), { rules });
    await table.damage(who, 30, "bludgeoning", { nonlethal: true, dice: [d4(1)] });
    expect([who.unconscious, critical(who), who.injuries]).toEqual([true, 0, []]);
  });

  test("a bandit takes critical damage, and a lesser monster dies at 0", async () => {
    const [table, man, brute] = fight(bandit(), ogre(), { rules });
    await cut(table, man, 2, "body");
    await table.damage(brute, 100, "fire");
    expect([critical(man), brute.has("dead")]).toEqual([2, true]);
  });

  test("with the rule off it has 1 hit point, and with it on again it has its critical damage", async () => {
    const [table, who] = fight(caspian(), { rules });
    await cut(table, who, 7, "body");
    await table.setRules({ "combat-conditions": false });
    expect([who.hp, who.has("dying"), who.statuses.includes("bleeding")]).toEqual([1, false, false]);
    await table.setRules(rules);
    expect([critical(who), losses(who), who.has("dying")]).toEqual([7, 1, false]);
  });
});

describe("blood loss", () => {
  test("two wounds make two saves at DC 15, and each failure sinks it further", async () => {
    const [table, who] = fight(caspian(), { rules });
    await cut(table, who, 7, "arm");
    await cut(table, who, 1, "head");
    const injuries = who.injuries;
    await table.startTurn(who, { dice: [d20(15), d20(14), PASS] });
    expect([critical(who), who.injuries]).toEqual([9, injuries]);
    expect(gaugesOf(who.data, table.rules).map(({ label, value }) => `${english(label)} ${value}`)).toEqual([
      "Critical damage 9",
      "Blood Loss 2",
    ]);
    await table.startTurn(who, { dice: [FAIL] });
    expect(who.has("dead")).toBe(true);
  });

  test("Medicine stanches it at DC 15, and until then there is no rest", async () => {
    const [table, who, friend] = camp(caspian(), ada(), { rules });
    await cut(table, who, 7, "arm");
    expect(await refusal(() => rest(table, who, "long"))).toMatch(/blood loss/);
    await table.act(friend, "stanchBloodLoss", { target: who, dice: [d20(14)] });
    expect(losses(who)).toBe(1);
    await table.act(friend, "stanchBloodLoss", { target: who, dice: [d20(15)] });
    expect(losses(who)).toBe(0);
  });

  test("after the fight the GM calls for each round", async () => {
    const [table, who] = fight(caspian(), { rules, automatic: false });
    await cut(table, who, 7, "arm");
    const card = await table.endCombat();
    expect(card.text).not.toMatch(/bleeding stops/);
    await table.resume(card, { choices: ["next"], dice: [FAIL, PASS] });
    expect(critical(who)).toBe(8);
  });

  test("Spare the Dying stops it", async () => {
    const [table, who, priest] = fight(caspian(), hero("Cleric", 1, { has: ["Spare the Dying"] }), { rules });
    await cut(table, who, 7, "arm");
    const card = await use(table, priest, "Spare the Dying", who);
    expect([losses(who), critical(who), /no effect/i.test(card.text)]).toEqual([0, 7, false]);
  });

  test.each(["Periapt of Wound Closure", "Ring of Regeneration"])("the %s prevents it", async (name) => {
    const [table, who] = fight(caspian({ gear: [srd(name, { attunement: "attuned" })] }), { rules });
    await cut(table, who, 7, "arm");
    expect(losses(who)).toBe(0);
  });

  test("a periapt that is put on afterwards lets its wearer rest", async () => {
    const [table, who] = fight(caspian(), { rules });
    await cut(table, who, 7, "arm");
    who.data.items = [...who.data.items, srd("Periapt of Wound Closure", { attunement: "attuned" })];
    await table.endCombat();
    await rest(table, who, "long");
    expect(critical(who)).toBe(6);
  });
});

describe("healing", () => {
  test.each([
    [4, 2, 0],
    [5, 1, 0],
    [10, 0, 0],
    [13, 0, 3],
  ])("%i points on 2 critical damage leave %i, and %i hit points", async (amount, left, hp) => {
    const [table, who] = fight(caspian(), { rules });
    await cut(table, who, 2, "arm", FAIL);
    await table.heal(who, amount, { magic: 1 });
    expect([critical(who), who.hp, who.unconscious]).toEqual([left, hp, hp === 0]);
  });

  test("a limp slows and a wound festers, until any magic ends them and the blood loss", async () => {
    const [table, who] = camp(caspian(), { rules });
    await cut(table, who, 7, "leg");
    await table.passTime(2 * DAY);
    expect([speedOf(who.data, table.rules).total, who.system.attributes.hp.max]).toEqual([25, 6]);
    await table.heal(who, 1, { magic: 1 });
    expect([who.injuries, losses(who), who.system.attributes.hp.max]).toEqual([[SCAR], 0, 8]);
  });

  test.each([{}, { "damage-states": true }])("a long rest heals 1 and spends no Hit Die, with %o", async (more) => {
    const [table, who] = camp(caspian({ level: 3 }), { rules: { ...rules, ...more } });
    await cut(table, who, 3, "arm");
    await rest(table, who, "long", { healDice: 2 });
    expect([critical(who), who.hp, who.system.attributes.hd.spent]).toEqual([2, 0, 0]);
  });

  test("ten days in bed mend broken ribs, and the critical damage with them", async () => {
    const [table, who] = camp(caspian({ hp: 20, level: 3 }), { rules: { ...rules, "damage-states": true } });
    await cut(table, who, 6, "body");
    await rest(table, who, "full", { days: 10, healDice: 1 });
    expect([who.injuries, critical(who), who.hp]).toEqual([[SCAR, ROT], 0, 8]);
  });
});

describe("damage states, without critical damage", () => {
  const hurt = (hurtTo, options) => camp(ada({ hurtTo, ...options }), { rules: { "damage-states": true } });
  const stateOf = (table, who) => english(gaugesOf(who.data, table.rules)[0].note);

  test("the lightly damaged heal in a short rest, adding Constitution once", async () => {
    const [table, who] = hurt(16);
    expect(stateOf(table, who)).toBe("Lightly damaged");
    await rest(table, who, "short", { healDice: 4 });
    expect(who.hp).toBe(16 + 4 * 2 + 2);
  });

  test("at half, only a long rest heals", async () => {
    const [table, who] = hurt(15);
    expect(stateOf(table, who)).toBe("Heavily damaged");
    await rest(table, who, "short", { healDice: 1 });
    expect([who.hp, who.system.attributes.hd.spent]).toEqual([15, 0]);
    await rest(table, who, "long", { healDice: 3 });
    expect(who.hp).toBe(23);
  });

  test.each([
    [6, 1],
    [8, 2],
    [10, 3],
    [12, 4],
  ])("a d%i heals %i, whatever a poor Constitution", async (faces, healed) => {
    const [table, who] = hurt(20, { con: 6, system: { attributes: { hd: { faces } } } });
    await rest(table, who, "short", { healDice: 1 });
    expect(who.hp).toBe(20 + healed);
  });

  test("no die is spent on one who is whole", async () => {
    const [table, who] = hurt(26);
    await rest(table, who, "short", { healDice: 4 });
    expect([who.hp, who.system.attributes.hd.spent]).toEqual([30, 1]);
  });
});
