import { describe, expect, test } from "vitest";
import { canReact } from "../../../../src/rules/core/economy.ts";
import {
  ada,
  bandit,
  camp,
  creature,
  d4,
  d8,
  d20,
  fight,
  figuresOf,
  hero,
  item,
  ogre,
  only,
  refusal,
  save,
  sized,
  spent,
  srd,
  use,
} from "./support.js";

const ON = only("conditions");

describe("Stumbled", () => {
  test("takes 5 feet off the next turn however many blows land, and nothing while the rule is off", async () => {
    const [table, hurt] = fight(ada(), ON);
    await table.damage(hurt, 2, "fire");
    await table.damage(hurt, 2, "fire");
    await table.startTurn(hurt);
    expect(figuresOf(table, hurt).speed).toBe(25);
    await table.setRules({});
    expect(figuresOf(table, hurt).speed).toBe(30);
    await table.setRules(ON.rules);
    await table.endTurn(hurt);
    expect(figuresOf(table, hurt).speed).toBe(30);
  });

  test.each(["body-grit", "wounds-and-vigor", "critical-damage"])("comes under %s too", async (vitality) => {
    const [table, hurt] = fight(ada(), { ...only("conditions", vitality), seed: 1 });
    await table.damage(hurt, 2, "fire");
    expect(hurt.has("stumbled")).toBe(true);
  });

  test("spares what feels no pain, and one whose temporary hit points take the blow", async () => {
    const [table, padded, dead] = fight(ada(), ogre({ type: "undead" }), ON);
    await table.damage(padded, 5, "temphp");
    await table.damage([padded, dead], 5, "fire");
    expect([padded.has("stumbled"), dead.has("stumbled")]).toEqual([false, false]);
  });
});

describe("Wounded", () => {
  const barbarian = (has) => hero("Barbarian", 5, { con: 18, hp: 60, has });

  test("the book's barbarian has 16 points of body, and is a level worse off below them", async () => {
    const [table, dwarf] = camp(barbarian(), ON);
    await table.damage(dwarf, 44, "fire");
    expect(figuresOf(table, dwarf)).toEqual({ ac: 10, speed: 30, initiative: 0 });
    const blow = await table.damage(dwarf, 1, "fire");
    expect([blow.lines.includes("Wounded"), figuresOf(table, dwarf)]).toEqual([
      true,
      { ac: 8, speed: 25, initiative: -2 },
    ]);
    await table.undo(blow);
    expect(figuresOf(table, dwarf).ac).toBe(10);
  });

  test("a rage holds it off", async () => {
    const [table, dwarf] = camp(barbarian(["Rage"]), ON);
    await table.damage(dwarf, 50, "fire");
    await use(table, dwarf, "Rage");
    expect(figuresOf(table, dwarf).ac).toBe(10);
  });

  test.each([
    ["giant", 89, 10],
    ["giant", 90, 8],
    ["construct", 99, 10],
  ])("a %s that has lost %i of 100 has AC %i", async (type, lost, ac) => {
    const [table, foe] = camp(ogre({ type }), ON);
    await table.damage(foe, lost, "fire");
    expect(figuresOf(table, foe).ac).toBe(ac);
  });
});

test.each([
  ["tiny", 5],
  ["med", 15],
  ["grg", 30],
])("a %s creature stands for %i feet, draws a blow, and is on its heels for the turn", async (size, feet) => {
  const [table, fallen, foe] = fight(creature("Cole", { ...sized(size), gear: ["Mace"] }), bandit(), ON);
  await table.switchOn(fallen, "prone");
  await table.startTurn(fallen);
  const cards = await table.act(fallen, "stand", { threats: [foe] });
  expect([cards.text, cards.waiting]).toEqual([expect.stringContaining(`for ${feet} feet`), ["Bandit"]]);
  expect((await table.attack(fallen, "Mace", foe, { dice: [d20(19, 2)] })).sum("Attack").edges).toContain(
    "On Their Heels",
  );
  await table.endTurn(fallen);
  expect([fallen.has("prone"), fallen.has("onHeels")]).toEqual([false, false]);
});

test("the blow that standing up draws is named once", async () => {
  const [table, fallen, foe] = fight(ada(), bandit(), ON);
  await table.switchOn(fallen, "prone");
  const cards = await table.act(fallen, "stand", { threats: [foe], choices: ["0"], dice: [d20(2, 2)] });
  expect(cards.text.match(/Opportunity attack/g)).toHaveLength(1);
});

test("picking up a dropped weapon draws a blow, and leaves one on its heels", async () => {
  const [table, disarmed, foe] = fight(ada({ gear: [item("Mace", { equipped: false, dropped: true })] }), bandit(), ON);
  const cards = await table.act(disarmed, "pickUp", { item: "Mace", threats: [foe] });
  expect([disarmed.has("onHeels"), cards.waiting]).toEqual([true, ["Bandit"]]);
});

test("the stunned keep 10 feet, and still cannot act", async () => {
  const [table, dazed] = fight(ada(), ON);
  await table.switchOn(dazed, "stunned");
  expect(figuresOf(table, dazed).speed).toBe(10);
  expect(await refusal(() => table.act(dazed, "dodge"))).toMatch(/Stunned/);
});

test.each([
  [6, false],
  [5, true],
])("a %i against a fear of DC 15 terrifies: %s", async (roll, terrified) => {
  const [table, scared] = fight(ada(), ON);
  await save(table, scared, "wis", { against: "fear", dc: 15, dice: [d20(roll)] });
  expect(scared.has("terrified")).toBe(terrified);
});

test("the terrified take no reaction until their next turn is over", async () => {
  const [table, scared] = fight(ada(), ON);
  await save(table, scared, "wis", { against: "fear", dc: 15, dice: [d20(5)] });
  await table.startTurn(scared);
  expect(canReact(scared.data, "")).toBe(false);
  await table.endTurn(scared);
  expect(canReact(scared.data, "")).toBe(true);
});

describe("Slowed", () => {
  const SLOW = { ac: 8, speed: 15, initiative: -5 };

  test("costs speed, AC and initiative, and one somatic spell in four", async () => {
    const [table, cleric] = fight(hero("Cleric", 3, { has: ["Bless"] }), ON);
    await table.act(cleric, "succumb", { variant: "slowed" });
    expect(figuresOf(table, cleric)).toEqual(SLOW);
    await use(table, cleric, "Bless", cleric, { dice: [d4(1)] });
    expect([cleric.has("concentrating"), spent(cleric, "spell1")]).toEqual([false, 1]);
    expect((await use(table, cleric, "Bless", cleric, { dice: [d4(2)] })).text).toContain("do not spoil");
    expect(cleric.has("concentrating")).toBe(true);
  });

  test("costs its reactions, and 2 on Dexterity saves alone", async () => {
    const [table, slow] = fight(ada(), ON);
    await table.act(slow, "succumb", { variant: "slowed" });
    expect(canReact(slow.data, "")).toBe(false);
    expect((await save(table, slow, "dex", { dc: 10, dice: [d20(11)] })).text).toContain("fails");
    expect((await save(table, slow, "dex", { dc: 10, dice: [d20(12)] })).text).toContain("succeeds");
    expect((await save(table, slow, "wis", { dc: 10, dice: [d20(10)] })).text).toContain("succeeds");
  });

  test("comes with the Slow spell, under any name, whose penalties count once", async () => {
    const caster = hero("Wizard", 5, { has: [{ ...srd("Slow"), name: "Lenteur" }] });
    const [table, wizard, foe] = fight(caster, ogre(), ON);
    await use(table, wizard, "Lenteur", foe, { dice: [d20(2)] });
    await table.startTurn(foe);
    expect([foe.has("slowed"), figuresOf(table, foe)]).toEqual([true, SLOW]);
  });
});

test.each([
  ["noise", [], [15, 9], true],
  ["noise", ["Trance"], [10], false],
  ["shaking", [], [2, 10], false],
])("a sleeper roused by %s with %j rolls %j, and sleeps on: %s", async (variant, has, rolls, sleeps) => {
  const [table, sleeper, friend] = camp(creature("Cole", { gear: has.map((name) => srd(name)) }), ada(), ON);
  await table.act(sleeper, "succumb", { variant: "asleep" });
  await table.act(friend, "rouse", { target: sleeper, variant, dice: [d20(...rolls)] });
  expect(sleeper.unconscious).toBe(sleeps);
});

describe("Winded", () => {
  const WINDED = only("winded");
  async function aMinute(table, who, roll) {
    for (let round = 1; round < 10; round++) expect((await table.endTurn(who)).lines).toEqual([]);
    return table.endTurn(who, { dice: [d20(roll)] });
  }
  const levelOf = ({ system }) => system.vitality.winded;

  test.each([
    [[], 2],
    [[item("Aketon", { ac: 0 })], 4],
    [["Aketon"], 5],
    [["Chain Shirt"], 8],
    [[item("Chain Shirt", { frame: "cuirass" })], 10],
  ])("dress %# sets the DC of the first minute, and the next is 2 more", async (gear, dc) => {
    const [table, who] = fight(creature("Cole", { gear }), WINDED);
    expect((await aMinute(table, who, dc)).text).toContain(`succeeds against DC ${dc}`);
    expect((await aMinute(table, who, dc + 1)).text).toContain(`fails against DC ${dc + 2}`);
    expect(levelOf(who)).toBe(1);
  });

  test("a fumble gives two levels, each of which costs 2 on everything, and the sixth kills", async () => {
    const [table, who, foe] = fight(hero("Cleric", 3, { gear: ["Mace"], has: ["Sacred Flame"] }), ogre(), WINDED);
    await aMinute(table, who, 1);
    expect(figuresOf(table, who)).toEqual({ ac: 6, speed: 20, initiative: -4 });
    const blow = await table.attack(who, "Mace", foe, { dice: [d20(12), d8(7)] });
    expect([blow.sum("Attack").total, foe.hp]).toEqual([10, 97]);
    expect((await table.do("rollInitiative", { actors: [who] }, { dice: [d20(10)] })).sum("Initiative").total).toBe(6);
    await use(table, who, "Sacred Flame", foe, { dice: [d8(5), d20(6)] });
    expect(foe.hp).toBe(97);
    await aMinute(table, who, 1);
    const last = await aMinute(table, who, 1);
    expect(who.has("dead")).toBe(true);
    await table.undo(last);
    expect([who.has("dead"), levelOf(who)]).toEqual([false, 4]);
  });

  test("lasts until five minutes pass without a fight", async () => {
    const [table, who] = fight(ada({ con: 10 }), WINDED);
    await aMinute(table, who, 1);
    await table.endCombat();
    await table.passTime(299);
    expect(levelOf(who)).toBe(2);
    await table.passTime(1);
    expect([levelOf(who), who.system.conditions]).toEqual([0, []]);
  });

  test("is cured by Lesser Restoration", async () => {
    const [table, who] = fight(hero("Cleric", 3, { has: ["Lesser Restoration"] }), WINDED);
    await aMinute(table, who, 1);
    await use(table, who, "Lesser Restoration", who);
    expect(levelOf(who)).toBe(0);
  });
});
