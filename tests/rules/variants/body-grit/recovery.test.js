import { describe, expect, test } from "vitest";
import {
  camp,
  d6,
  d10,
  d20,
  d100,
  depth,
  fight,
  HOUR,
  hero,
  medic,
  orc,
  refusal,
  spent,
  stateOf,
  under,
} from "./support.js";

const rest = (table, kind, who, plan = {}, options = {}) =>
  table.do("partyRest", { kind, members: [{ actor: who.id, ...plan }] }, options);

describe("medical aid", () => {
  const AID = under("old-school-bleeding", "medical-aid");
  async function ward(damage, healer = medic()) {
    const [table, who, friend] = camp(orc(), healer, AID);
    await table.damage(who, damage, "fire");
    const treat = (move, dice, more) => table.act(friend, move, { target: who, dice, ...more });
    return { table, who, friend, treat };
  }

  test.each([
    ["bodyAid", 7, 3, 9],
    ["bodyAid", 8, 5, 9],
    ["priorityAid", 17, 3, 8],
    ["priorityAid", 18, 7, 8],
  ])("%s with a %i leaves %i hit points, and is tried once", async (move, roll, hp, uses) => {
    const { who, friend, treat } = await ward(22);
    await treat(move, [d20(roll)]);
    expect([who.hp, friend.item("Healer's Kit").system.uses]).toEqual([hp, uses]);
    expect(await refusal(() => treat(move))).toMatch(/tried/i);
  });

  test("aid to oneself is DC 15, and restores no grit", async () => {
    const [table, who] = camp(medic({ hp: 20, hurtTo: 7 }), AID);
    const card = await table.act(who, "bodyAid", { amount: 9, dice: [d20(13)] });
    expect([card.sum("DC").total, who.hp]).toEqual([15, 8]);
  });

  test("it takes proficiency", async () => {
    const { treat } = await ward(22, medic({ skills: {} }));
    expect(await refusal(() => treat("bodyAid"))).toMatch(/proficiency in Medicine/);
  });

  test("priority aid stops the dying and removes an Injury Token", async () => {
    const { table, who, treat } = await ward(33);
    who.system.injuryTokens.push({ id: "token", type: "fire", mild: false, exhaustion: 0, secret: false });
    await treat("priorityAid", [d20(18)]);
    expect([stateOf(who), depth(who), who.tokens]).toEqual(["stable", 4, []]);
    await table.passTime(5 * HOUR);
    expect(who.hp).toBe(1);
  });

  test("priority aid comes in time while the aftermath still waits for the injury's roll", async () => {
    const rules = { ...AID.rules, injuries: true, "massive-damage": false };
    const [table, who, friend] = fight(orc(), medic(), { rules });
    await table.damage(who, 25, "fire");
    await table.damage(who, 1, "fire");
    await table.heal(who, 3);
    const card = await table.endCombat({ hold: true });
    expect([who.tokens, card.waiting.length]).toEqual([["fire"], 1]);
    await table.act(friend, "priorityAid", { target: who, dice: [d20(18)] });
    await table.resume(card);
    expect([who.tokens, who.injuries]).toEqual([[], []]);
  });

  test.each([
    [33, true],
    [34, false],
  ])("an untreated wound to the body, on a %i overnight, is septic: %s", async (roll, isSeptic) => {
    const { table, who } = await ward(16);
    await rest(table, "long", who, {}, { dice: [d100(roll)] });
    expect(who.has("diseased")).toBe(isSeptic);
  });

  test("lost grit, first aid and healing magic each leave no risk", async () => {
    const [grit, aided, cured] = [await ward(15), await ward(20), await ward(20)];
    await aided.treat("bodyAid", [d20(8)]);
    await cured.table.heal(cured.who, 1, { magic: 1 });
    for (const { table, who } of [grit, aided, cured])
      expect((await rest(table, "long", who)).text).not.toMatch(/wound/);
  });

  test("second aid ends sepsis", async () => {
    const { table, who, treat } = await ward(16);
    await rest(table, "long", who, {}, { dice: [d100(1)] });
    await treat("secondAid", [d20(3)]);
    expect(who.has("diseased")).toBe(false);
  });

  test.each([
    [3, 1],
    [2, 2],
  ])("second aid is DC 5, so a %i leaves exhaustion 2 at %i, and it is tried once", async (roll, left) => {
    const { who, treat } = await ward(1);
    who.system.attributes.exhaustion = 2;
    await treat("secondAid", [d20(roll)]);
    expect(who.system.attributes.exhaustion).toBe(left);
    expect(await refusal(() => treat("secondAid"))).toMatch(/has been tried/);
  });

  test("reviving is DC 25, safe for a minute, risky up to five, and tried once", async () => {
    const expert = () => ward(40, medic({ wis: 16 }));
    const [soon, late, never, failed] = [await expert(), await expert(), await expert(), await expert()];
    await soon.table.passTime(60);
    await soon.treat("reviveBody", [d20(20)]);
    expect(stateOf(soon.who)).toBe("stable");
    await late.table.passTime(300);
    await late.treat("reviveBody", [d20(20, 19), d6(4), d20(15)]);
    expect([stateOf(late.who), late.who.system.abilities.int.value]).toEqual(["stable", 9]);
    await never.table.passTime(301);
    await failed.treat("reviveBody", [d20(19)]);
    for (const { treat } of [never, failed])
      expect(await refusal(() => treat("reviveBody"))).toMatch(/beyond reviving/);
  });
});

describe("rests", () => {
  const RESTS = under("rests");
  const diceSpent = (who) => who.system.attributes.hd.spent;

  test.each([
    ["short", 14, 1, 4, 1],
    ["short", 8, 1, 1, 1],
    ["long", 14, 8, 7, 4],
    ["full", 14, 12, 10, 4],
    ["full", 18, 12, 14, 4],
    ["extended", 14, 168, 25, 0],
  ])("a %s rest with a hurt body and Constitution %i", async (kind, con, hours, hp, dice) => {
    const [table, who] = camp(orc({ con, hurtTo: 1 }), RESTS);
    await rest(table, kind, who, { healDice: 1 });
    expect([table.now / HOUR, who.hp, diceSpent(who)]).toEqual([hours, hp, dice]);
  });

  test.each(["long", "full"])("a %s rest offers Hit Dice only to a whole body", (kind) => {
    const [table, hurt, whole] = camp(orc({ hurtTo: 9 }), medic({ hp: 20, hurtTo: 8 }), RESTS);
    const { healingDice } = table.rules.resting.kinds[kind];
    expect([hurt, whole].map(({ data }) => healingDice(data))).toEqual([0, Infinity]);
  });

  test("with the body whole, a short rest spends one Hit Die on grit", async () => {
    const [table, who] = camp(orc({ con: 14, hurtTo: 12, exhaustion: 1 }), RESTS);
    await refusal(() => rest(table, "short", who, { healDice: 2 }));
    await rest(table, "short", who, { healDice: 1 }, { dice: [d10(5)] });
    expect([who.hp, diceSpent(who), who.exhaustion]).toEqual([19, 1, 1]);
  });

  test.each([
    ["long", 2, 2],
    ["full", 0, 1],
    ["extended", 0, 0],
  ])("a %s rest leaves %i Hit Dice spent and exhaustion %i", async (kind, dice, exhaustion) => {
    const [table, who] = camp(orc({ exhaustion: 3 }), RESTS);
    who.system.attributes.hd.spent = 4;
    await rest(table, kind, who);
    expect([diceSpent(who), who.exhaustion]).toEqual([dice, exhaustion]);
  });

  test.each([
    [5, 1],
    [6, 0],
  ])("a cleric with 8 body who lies down at %i keeps %i exhaustion and spent slot", async (hurtTo, left) => {
    const [table, who] = camp(hero("Cleric", 3, { hurtTo, exhaustion: 1 }), RESTS);
    who.system.spells.spell1.spent = 1;
    await rest(table, "long", who);
    expect([who.exhaustion, spent(who, "spell1")]).toEqual([left, left]);
  });

  test("poison or hunger stops all healing", async () => {
    const [table, sick, hungry] = camp(orc({ hurtTo: 1 }), medic({ hurtTo: 1 }), RESTS);
    await table.switchOn(sick, "poisoned");
    await table.do("partyRest", { kind: "long", members: [{ actor: sick.id }, { actor: hungry.id, food: false }] });
    expect([sick.hp, hungry.hp]).toEqual([1, 1]);
  });

  test("the stable can rest, and the dying cannot", async () => {
    const [table, who] = camp(orc(), RESTS);
    await table.damage(who, 29, "fire");
    expect(await refusal(() => rest(table, "short", who))).toMatch(/dying/i);
    await table.heal(who, 1);
    await rest(table, "short", who);
    expect(depth(who)).toBe(2);
  });
});
