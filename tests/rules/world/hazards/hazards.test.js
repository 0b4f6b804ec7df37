import { describe, expect, test } from "vitest";
import { speedOf } from "../../../../src/rules/core/speed.ts";
import { HAZARD_IDS } from "../../../../src/rules/world/hazards/data.ts";
import { DANGER_TERMS, diceFor } from "../../../../src/rules/world/hazards/severity.ts";
import { bear } from "../../body/rest-support.js";
import { srd } from "../../powers/support.js";
import { camp, creature, d4, d6, d8, d10, d20, english, fight } from "../../support/index.js";
import { toneOf } from "../support.js";

const HOUR = 3600;
const hero = (options = {}, name = "Ada") => creature(name, { hp: 200, ...options });
const sized = (size) => hero({ system: { traits: { size } } });
const strike = (table, hazard, targets, { dice, choices, hold, ...terms } = {}) =>
  table.do("unleashHazard", { hazard, targets: [targets].flat(), ...terms }, { dice, choices, hold });
const offers = ({ notes }) => notes.flatMap(({ offer }) => offer ?? []);
const details = ({ notes }) => notes.flatMap(({ detail }) => (detail ? english(detail) : [])).join(" ");

describe("severity", () => {
  test.each([
    [1, 4, [1, 2, 4]],
    [5, 10, [2, 4, 10]],
    [11, 16, [4, 10, 18]],
    [17, 20, [10, 18, 24]],
  ])("levels %i to %i", (low, high, dice) => {
    for (const level of [low, high])
      expect(["setback", "dangerous", "deadly"].map((danger) => diceFor(hero({ level }), danger))).toEqual(dice);
  });

  test.each([
    [1, 16],
    [2, 8],
    [11, 8],
    [12, 4],
    [19, 4],
    [20, 2],
  ])("a save of %i leaves %i of 8", async (natural, taken) => {
    const [table, ada] = camp(hero({ con: 20 }));
    await strike(table, "magmaEruption", ada, { dice: [d10(4, 4), d20(natural)] });
    expect(200 - ada.hp).toBe(taken);
  });

  test("a tier shares one roll, and each victim presses its own save", async () => {
    const [table, ...all] = camp(hero(), hero({}, "Bo"), hero({ kind: "npc", cr: 5 }, "Ogre"));
    const card = await strike(table, "magmaEruption", all, {
      danger: "setback",
      hold: true,
      dice: [d10(3), d10(4, 5)],
    });
    expect(card.waiting).toHaveLength(3);
    await table.resume(card, { dice: d20(9, 9, 9) });
    expect(all.map(({ hp }) => hp)).toEqual([197, 197, 191]);
  });

  test("the GM's tier and DC stand in for the usual ones", async () => {
    const [table, ada] = camp(hero());
    await strike(table, "magmaEruption", ada, { tier: 2, dc: 15, dice: [d10(1, 1, 1, 1), d20(14)] });
    expect(ada.hp).toBe(196);
  });

  test("the DCs run from 10 to 11, 12 to 15 and 16 to 20", () => {
    expect(Object.values(DANGER_TERMS).map(({ dc, highestDc }) => [dc, highestDc])).toEqual([
      [10, 11],
      [12, 15],
      [16, 20],
    ]);
  });

  test.each([
    ["magmaEruption", 1, "grave"],
    ["magmaEruption", 20, "good"],
    ["rapids", 20, undefined],
  ])("against %s the line for a natural %i is %s", async (hazard, natural, tone) => {
    const [table, ada] = camp(hero());
    const card = await strike(table, hazard, ada, { danger: "setback", dice: [d10(2), d20(natural)] });
    expect(toneOf(card, "Critical")).toBe(tone);
  });
});

test.each(HAZARD_IDS)("%s is undone exactly", async (hazard) => {
  const [table, ada] = fight(hero(), { seed: 3, automatic: true });
  const before = table.snapshot();
  await table.undo(await strike(table, hazard, ada, { dc: 30 }));
  expect(table.snapshot()).toEqual(before);
});

test.each([
  ["avalanche", "Dangerous, DC 12", "bludgeoning", "Dexterity"],
  ["blizzard", "Setback, DC 10", "cold", "Constitution"],
  ["earthquake", "Dangerous, DC 12", undefined, "Dexterity"],
  ["hailstorm", "Dangerous, DC 12", "cold", "Constitution"],
  ["insectSwarm", "Setback, DC 10", "piercing", "Constitution"],
  ["lava", "Deadly", "fire", undefined],
  ["lightningStorm", "Dangerous, DC 12", "lightning", "Dexterity"],
  ["magmaEruption", "Dangerous, DC 12", "fire", "Dexterity"],
  ["poisonCloud", "Setback, DC 10", "poison", "Constitution"],
  ["rapids", "Setback, DC 10", "bludgeoning", "Strength"],
  ["rogueWave", "Dangerous, DC 12", "bludgeoning", "Strength"],
  ["sandstorm", "Dangerous, DC 12", undefined, "Constitution"],
  ["unsteadyGround", "Setback, DC 10", undefined, undefined],
])("%s is %s, with %s damage and a %s save", async (hazard, terms, type, save) => {
  const [table, ada] = camp(hero(), { seed: 3 });
  const begun = await strike(table, hazard, ada, { dice: hazard === "lightningStorm" ? d20(11) : [] });
  const text = `${begun.text}\n${(await table.passTime(HOUR)).text}`;
  expect([begun.lines[0], text.match(/d10 (\w+)/)?.[1], text.match(/(\w+) save/)?.[1]]).toEqual([terms, type, save]);
});

test.each([
  ["rapids", ["swept"], /30 feet downstream/],
  ["poisonCloud", ["inHazard"], /end of each turn/],
  ["unsteadyGround", ["inHazard", "unsteady"], /Acrobatics/],
])("the card of %s offers %j", async (hazard, topics, detail) => {
  const [table, ada] = fight(hero(), { seed: 3 });
  const card = await strike(table, hazard, ada, { hold: true });
  expect([offers(card), details(card)]).toEqual([topics, expect.stringMatching(detail)]);
});

test("refusals", async () => {
  const [table, ada] = camp(hero());
  await expect(strike(table, "lava", [])).rejects.toThrow("noVictims");
  await expect(strike(table, "meteor", ada)).rejects.toThrow("badInput");
  await expect(strike(table, "blizzard", ada, { hours: 49 })).rejects.toThrow("badInput");
  await expect(table.do("endHazard", { hazard: "lava", targets: [ada] })).rejects.toThrow("nobodyInHazard");
  for (const move of ["digFree", "swimOut", "pickWay", "clearEyes", "leaveHazard"])
    await expect(table.act(ada, move)).rejects.toThrow("illegal");
  await table.setRules({ "creating-hazards": false });
  await expect(strike(table, "lava", ada)).rejects.toThrow("ruleIsOff");
});

describe("an avalanche", () => {
  const bury = (table, ada) => strike(table, "avalanche", ada, { dice: [d10(1, 1), d20(2)] });

  test.each([
    ["setback", 1, 2, 10],
    ["dangerous", 2, 3, 12],
    ["deadly", 4, 4, 16],
  ])("at %s", async (danger, dice, checks, dc) => {
    const [table, ada] = camp(hero());
    await strike(table, "avalanche", ada, { danger, dice: [d10(...Array(dice).fill(1)), d20(dc - 1)] });
    expect(speedOf(ada.data, table.rules).total).toBe(0);
    expect((await table.act(ada, "digFree", { dice: d20(dc - 1) })).text).toContain(`fails against DC ${dc}`);
    for (let passed = 0; passed < checks; passed++) {
      expect(ada.has("buried")).toBe(true);
      await table.act(ada, "digFree", { dice: d20(dc) });
    }
    expect(ada.has("buried")).toBe(false);
  });

  test("the breath runs out by the clock, and a friend digs the body out", async () => {
    const [table, ada, bo] = camp(hero(), hero({}, "Bo"));
    await bury(table, ada);
    await table.passTime(59);
    expect(ada.has("suffocating")).toBe(false);
    await table.passTime(7);
    expect([ada.has("suffocating"), ada.hp]).toEqual([true, 198]);
    await table.passTime(6);
    expect(ada.has("dying")).toBe(true);
    for (const _ of [1, 2, 3]) await table.act(bo, "digFree", { target: ada, dice: d20(12), settle: false });
    expect([ada.has("buried"), ada.has("suffocating")]).toEqual([false, false]);
  });

  test("outside a fight each try costs a round of air", async () => {
    const [table, ada] = camp(hero({ con: 8 }));
    await bury(table, ada);
    for (const _ of [1, 2, 3, 4]) await table.act(ada, "digFree", { dice: d20(2) });
    expect(ada.has("suffocating")).toBe(false);
    await table.act(ada, "digFree", { dice: d20(2) });
    expect(ada.has("suffocating")).toBe(true);
  });

  test("a second one buries deeper, and the GM can end it", async () => {
    const [table, ada] = camp(hero());
    expect(details(await bury(table, ada))).toContain("breath for 10 rounds");
    expect((await bury(table, ada)).text).toContain("dig free: 6");
    await table.do("endHazard", { hazard: "avalanche", targets: [ada] });
    expect(ada.has("buried")).toBe(false);
  });

  test("the undead need no air", async () => {
    const [table, ada] = camp(hero({ type: "undead" }));
    await bury(table, ada);
    await table.passTime(HOUR);
    expect(ada.has("suffocating")).toBe(false);
  });

  test("its Undo also takes back the suffocation that followed", async () => {
    const [table, ada] = camp(hero());
    const card = await bury(table, ada);
    const later = await table.passTime(60);
    await table.undo(card);
    expect([later.lines, ada.has("suffocating")]).toEqual([[], false]);
  });
});

describe("storms", () => {
  test("a blizzard strikes after each hour, spares the sheltered, and favors the warmly dressed", async () => {
    const coat = { ...srd("Common Clothes", { key: "" }), name: "Winter coat" };
    const [table, ada, bo] = camp(hero({ gear: [coat] }), hero({}, "Bo"));
    expect((await strike(table, "blizzard", [ada, bo], { hours: 2, guarded: [bo] })).text).toContain("Safe in shelter");
    expect([ada, bo].map(({ data }) => speedOf(data, table.rules).total)).toEqual([15, 30]);
    await table.passTime(HOUR - 1);
    const { text } = await table.passTime(9 * HOUR, { dice: [d10(6), d20(2, 10), d10(4), d20(2, 9)] });
    expect(text).toContain("last hour ends");
    expect([ada.hp, bo.hp, ada.has("inBlizzard")]).toEqual([193, 200, false]);
  });

  test("warm clothing is no help in hail, and shelter ends it", async () => {
    const [table, ada] = camp(hero());
    await strike(table, "hailstorm", ada, { hours: 3, warm: [ada] });
    await table.passTime(HOUR, { dice: [d10(2, 3), d20(11)] });
    await table.act(ada, "leaveHazard");
    await table.passTime(2 * HOUR);
    expect(ada.hp).toBe(195);
  });

  test("nothing strikes while the rule is off", async () => {
    const [table, ada] = camp(hero());
    await strike(table, "hailstorm", ada);
    await table.setRules({ "creating-hazards": false });
    expect((await table.passTime(HOUR)).lines).toEqual([]);
  });

  test.each([
    [11, d4],
    [14, d4],
    [15, d6],
    [17, d6],
    [18, d8],
    [19, d8],
    [20, d10],
  ])("lightning on %i", async (natural, die) => {
    const [table, ada, bo] = camp(hero(), hero({}, "Bo"));
    const dice = [d20(natural), die(3), d10(2, 3), d20(5)];
    expect(toneOf(await strike(table, "lightningStorm", [ada, bo], { guarded: [bo], dice }), "strike: 3")).toBe("bad");
    expect([ada.hp, bo.hp]).toEqual([195, 200]);
  });

  test("lightning misses on 10, and the GM or a die picks whom it strikes", async () => {
    const [table, ...all] = camp(hero(), hero({}, "Bo"), hero({}, "Cy"), hero({}, "Di"), hero({}, "Ed"));
    expect((await strike(table, "lightningStorm", all, { dice: d20(10) })).text).toContain("strikes nobody");
    const dice = [d20(11), d4(2), d4(4), d10(1, 1), d20(5, 5)];
    await strike(table, "lightningStorm", all, { choices: ["Bo", "At random"], dice });
    expect(all.map(({ hp }) => hp)).toEqual([200, 198, 200, 200, 198]);
  });

  test("sand blinds until a repeated save, but not through goggles", async () => {
    const [table, ada, bo] = fight(hero(), hero({ gear: [srd("Goggles of Night")] }, "Bo"));
    await strike(table, "sandstorm", [ada, bo], { dice: d20(11) });
    await table.endTurn(ada, { dice: d20(11) });
    expect([ada.has("blinded"), bo.has("blinded")]).toEqual([true, false]);
    await table.endTurn(ada, { dice: d20(12) });
    expect(ada.has("blinded")).toBe(false);
    const look = await table.do("test", { actor: bo, test: { kind: "skill", skill: "prc" } }, { dice: d20(15, 4) });
    expect(look.sum("Perception").total).toBe(4);
  });

  test("the blindness ends with the storm", async () => {
    const [table, ada] = camp(hero());
    expect(offers(await strike(table, "sandstorm", ada, { dice: d20(2) }))).toContain("blinded");
    await strike(table, "sandstorm", ada, { dice: d20(2) });
    expect(ada.system.conditions.filter(({ key }) => key === "blinded")).toHaveLength(1);
    await table.act(ada, "clearEyes", { dice: d20(11) });
    expect(ada.has("blinded")).toBe(true);
    await table.passTime(HOUR);
    expect(ada.has("blinded")).toBe(false);
  });

  test("a new storm takes the place of the last, and its Undo takes back the hours that have struck", async () => {
    const [table, ada] = camp(hero());
    await strike(table, "hailstorm", ada, { hours: 9 });
    const card = await strike(table, "hailstorm", ada, { hours: 2, danger: "setback" });
    expect(ada.system.conditions).toHaveLength(1);
    expect((await table.passTime(HOUR, { dice: [d10(3), d20(2)] })).lines[0]).toBe("1d10 cold (Hailstorm)");
    await table.undo(card);
    expect(ada.hp).toBe(200);
  });

  test("one that the first hour kills is not struck in the second", async () => {
    const [table, ada] = camp(hero({ kind: "npc", hp: 2 }));
    await strike(table, "blizzard", ada, { hours: 2 });
    const { waiting } = await table.passTime(2 * HOUR, { dice: [d10(3), d20(2)] });
    expect([ada.has("dead"), waiting]).toEqual([true, []]);
  });

  test("the card does not name a hidden creature that lightning might strike", async () => {
    const [table, ...all] = camp(hero(), hero({ hidden: true }, "Bo"));
    const { steps } = await strike(table, "lightningStorm", all, { dice: [d20(11), d4(1)] });
    expect(steps[0].ask.options.map(({ label }) => english(label))).toEqual(["At random", "Ada", "One unseen"]);
  });
});

describe("at the end of each turn", () => {
  test("lava burns with no save, until the GM ends it", async () => {
    const [table, ada, bo] = fight(hero(), hero({}, "Bo"));
    expect((await strike(table, "lava", ada, { dice: d10(1, 1, 1, 1) })).lines).toContain("4d10 fire");
    await table.endTurn(bo);
    await table.endTurn(ada, { dice: d10(2, 2, 2, 2) });
    await table.do("endHazard", { hazard: "lava", targets: [ada, bo] });
    await table.endTurn(ada);
    expect(ada.hp).toBe(188);
  });

  test.each([
    ["poisonCloud", 200 - 6],
    ["insectSwarm", 200],
  ])("%s, with and without a torch", async (hazard, left) => {
    const [table, ada, bo] = fight(hero(), hero({ gear: [srd("Torch")] }, "Bo"));
    const { text } = await strike(table, hazard, [ada, bo], { dice: [d10(6), left < 200 ? d20(9, 9) : d20(9)] });
    expect(text.includes("Flame keeps")).toBe(left === 200);
    await table.endTurn(ada, { dice: [d10(6), d20(10)] });
    expect([ada.hp, bo.hp]).toEqual([191, left]);
  });

  test("a cloud is left behind with the fight, and a river is not", async () => {
    const [table, ada] = fight(hero());
    for (const hazard of ["poisonCloud", "rapids"]) await strike(table, hazard, ada, { dice: [d10(1), d20(15)] });
    await table.endCombat();
    expect([ada.has("inPoisonCloud"), ada.has("inRapids")]).toEqual([false, true]);
  });

  test("a dwarf's hardiness against poison counts on the save", async () => {
    const [table, ada] = camp(hero({ gear: [srd("Dwarven Resilience")] }));
    expect((await strike(table, "poisonCloud", ada, { dice: [d10(4), d20(2, 10)] })).text).toContain("succeeds");
  });
});

describe("water", () => {
  test("rapids hurt only on a failure, and are left by swimming", async () => {
    const [table, ada] = camp(sized("lg"));
    await strike(table, "rapids", ada, { dice: [d10(6), d20(10)] });
    await table.act(ada, "swimOut", { dice: d20(9) });
    expect([ada.hp, ada.has("inRapids")]).toEqual([200, true]);
    await table.act(ada, "swimOut", { dice: d20(10) });
    expect(ada.has("inRapids")).toBe(false);
  });

  test("the biggest stand fast", async () => {
    const [river, giant] = camp(sized("huge"));
    expect((await strike(river, "rapids", giant)).waiting).toEqual([]);
    const [sea, titan] = camp(sized("grg"));
    await strike(sea, "rogueWave", titan, { dice: [d10(2, 2), d20(2)] });
    expect([giant.has("inRapids"), titan.has("inWave"), titan.hp]).toEqual([false, false, 196]);
  });

  test("a wave loses a die each round, and ends", async () => {
    const [table, ada] = fight(hero({ level: 5 }));
    await strike(table, "rogueWave", ada, { dice: [d10(2, 2, 2, 2), d20(12)] });
    await table.endTurn(ada, { dice: [d10(2, 2, 2), d20(12)] });
    await table.endTurn(ada, { dice: [d10(2, 2), d20(11)] });
    await table.endTurn(ada, { dice: [d10(2), d20(11)] });
    await table.endTurn(ada);
    expect([ada.hp, ada.has("inWave")]).toEqual([200 - 4 - 0 - 4 - 2, false]);
  });

  test("outside a fight a failed swim brings the next round", async () => {
    const [table, ada] = camp(hero());
    await strike(table, "rogueWave", ada, { dice: [d10(2, 2), d20(2)] });
    await table.act(ada, "swimOut", { dice: [d20(2), d10(3), d20(2)] });
    await table.passTime(6);
    expect([ada.hp, ada.has("inWave")]).toEqual([193, false]);
  });
});

describe("footing", () => {
  test("an earthquake fells those on the ground", async () => {
    const [table, ...all] = camp(hero(), hero({}, "Bo"), hero({}, "Cy"));
    await strike(table, "earthquake", all, { guarded: [all[2]], dice: d20(11, 12) });
    expect(all.map((one) => one.has("prone"))).toEqual([true, false, false]);
  });

  test("unsteady ground takes a check to move, and another to dash", async () => {
    const [table, ada] = fight(hero());
    await strike(table, "unsteadyGround", ada);
    expect((await table.startTurn(ada)).text).toContain("takes a check");
    await table.act(ada, "pickWay", { dice: d20(10) });
    expect(ada.has("prone")).toBe(false);
    await table.act(ada, "dash", { dice: d20(9) });
    expect(ada.has("prone")).toBe(true);
  });

  test("one who is braced has advantage against an earthquake", async () => {
    const [table, ada] = fight(hero());
    bear(ada, "braced");
    await strike(table, "earthquake", ada, { dice: d20(2, 12) });
    expect(ada.has("prone")).toBe(false);
  });
});
