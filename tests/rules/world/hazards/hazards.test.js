import { describe, expect, test } from "vitest";
import { speedOf } from "../../../../src/rules/core/speed.ts";
import { HAZARD_IDS } from "../../../../src/rules/world/hazards/data.ts";
import { diceFor } from "../../../../src/rules/world/hazards/severity.ts";
import { srd } from "../../powers/support.js";
import { camp, creature, d4, d6, d8, d10, d20, fight } from "../../support/index.js";

const HOUR = 3600;
const hero = (options = {}, name = "Ada") => creature(name, { hp: 200, ...options });
const sized = (size) => hero({ system: { traits: { size } } });
const strike = (table, hazard, targets, { dice, choices, hold, ...terms } = {}) =>
  table.do("unleashHazard", { hazard, targets: [targets].flat(), ...terms }, { dice, choices, hold });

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
});

test.each(HAZARD_IDS)("%s is undone exactly", async (hazard) => {
  const [table, ada] = fight(hero(), { seed: 3, automatic: true });
  const before = table.snapshot();
  await table.undo(await strike(table, hazard, ada, { dc: 30 }));
  expect(table.snapshot()).toEqual(before);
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
    await table.act(ada, "digFree", { dice: d20(dc - 1) });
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
    for (const _ of [1, 2, 3]) await table.act(bo, "digFree", { target: ada, dice: d20(12) });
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
});

describe("storms", () => {
  test("a blizzard strikes after each hour, spares the sheltered, and favors the warmly dressed", async () => {
    const coat = { ...srd("Common Clothes", { key: "" }), name: "Winter coat" };
    const [table, ada, bo] = camp(hero({ gear: [coat] }), hero({}, "Bo"));
    await strike(table, "blizzard", [ada, bo], { hours: 2, guarded: [bo] });
    expect([ada, bo].map(({ data }) => speedOf(data, table.rules).total)).toEqual([15, 30]);
    await table.passTime(HOUR - 1);
    await table.passTime(9 * HOUR, { dice: [d10(6), d20(2, 10), d10(4), d20(2, 9)] });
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
    await strike(table, "lightningStorm", [ada, bo], { guarded: [bo], dice });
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
    await strike(table, "sandstorm", ada, { dice: d20(2) });
    await table.act(ada, "clearEyes", { dice: d20(11) });
    expect(ada.has("blinded")).toBe(true);
    await table.passTime(HOUR);
    expect(ada.has("blinded")).toBe(false);
  });
});

describe("at the end of each turn", () => {
  test("lava burns with no save, until the GM ends it", async () => {
    const [table, ada, bo] = fight(hero(), hero({}, "Bo"));
    await strike(table, "lava", ada, { dice: d10(1, 1, 1, 1) });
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
    await strike(table, hazard, [ada, bo], { dice: [d10(6), left < 200 ? d20(9, 9) : d20(9)] });
    await table.endTurn(ada, { dice: [d10(6), d20(10)] });
    expect([ada.hp, bo.hp]).toEqual([191, left]);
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
    expect((await table.startTurn(ada)).text).toContain("moving takes a check");
    await table.act(ada, "pickWay", { dice: d20(10) });
    expect(ada.has("prone")).toBe(false);
    await table.act(ada, "dash", { dice: d20(9) });
    expect(ada.has("prone")).toBe(true);
  });
});
