import { describe, expect, test } from "vitest";
import {
  camp,
  creature,
  d4,
  d20,
  d100,
  depth,
  fight,
  gauges,
  HOUR,
  hero,
  medic,
  ogre,
  orc,
  refusal,
  stateOf,
  under,
  use,
} from "./support.js";

describe("body and grit", () => {
  test.each([
    [
      "the book's barbarian",
      creature("Dwarf", { level: 5, con: 18, hp: 60, system: { attributes: { hd: { faces: 12 } } } }),
      16,
      44,
    ],
    ["the book's commoner", creature("Commoner", { kind: "npc", hp: 5 }), 5, 0],
    ["the book's orc", orc(), 10, 15],
    ["a wizard, by her class", hero("Wizard", 3, { con: 12 }), 7, 10],
    ["a monster, wounded at a tenth", ogre(), 11, 89],
  ])("%s", (_, who, Body, Grit) => expect(gauges(...camp(who, under()))).toEqual({ Body, Grit }));

  test("grit goes first, and the blow that reaches the body dazes", async () => {
    const [table, who] = fight(orc(), under());
    await table.damage(who, 15, "fire");
    expect([gauges(table, who), who.has("dazed"), who.risks]).toEqual([{ Body: 10, Grit: 0 }, false, []]);
    await table.damage(who, 1, "fire");
    expect([gauges(table, who), who.has("dazed")]).toEqual([{ Body: 9, Grit: 0 }, true]);
  });

  test.each([
    [24, "up", 0],
    [25, "stable", 0],
    [26, "dying", 1],
    [34, "dying", 9],
    [35, "dead", 0],
  ])("%i damage leaves the book's orc %s", async (amount, state, below) => {
    const [table, who] = fight(orc(), under());
    const before = table.snapshot();
    const card = await table.damage(who, amount, "fire");
    expect([stateOf(who), depth(who)]).toEqual([state, below]);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test("a lesser monster, and even an important undead one, dies at 0", async () => {
    const [table, ...both] = fight(ogre(), ogre({ name: "Wight", type: "undead", important: true }), under());
    await table.damage(both, 100, "fire");
    expect(both.map(stateOf)).toEqual(["dead", "dead"]);
  });

  test("the dying lose 1d4 a turn in place of a death save, in a combat and after it", async () => {
    const [table, who] = fight(orc(), under());
    await table.damage(who, 27, "fire");
    await table.startTurn(who, { dice: [d4(4)] });
    expect([depth(who), who.deathSaves]).toEqual([6, { passed: 0, failed: 0 }]);
    const card = await table.endCombat({ dice: [d4(3, 1)], choices: ["next"] });
    expect(stateOf(who)).toBe("dead");
    expect(card.text).toMatch(/The fight is over\./);
  });

  test("exhaustion past the last level costs two rounds of bleeding, and names no death save", async () => {
    const [table, who] = camp(orc(), under("going-without-a-short-rest"));
    await table.do("partyRest", { kind: "short", members: [{ actor: who.id }] });
    who.system.attributes.exhaustion = 5;
    await table.passTime(24 * HOUR, { dice: [d20(1, 1)] });
    const card = await table.passTime(24 * HOUR, { dice: [d20(1, 1), d4(1, 2)] });
    expect(depth(who)).toBe(3);
    expect(card.text).toMatch(/two rounds of bleeding/);
  });

  test("Lesser Restoration lifts one level of exhaustion", async () => {
    const [table, who] = camp(hero("Cleric", 3, { has: ["Lesser Restoration"], exhaustion: 2 }), under());
    await use(table, who, "Lesser Restoration", who);
    expect(who.exhaustion).toBe(1);
  });

  test("a blow on the fallen sinks them, and leaves an Injury Token", async () => {
    const [table, who] = fight(orc(), { rules: { "body-grit": true, "massive-damage": false } });
    await table.damage(who, 25, "fire");
    await table.damage(who, 3, "slashing");
    expect([stateOf(who), depth(who), who.tokens]).toEqual(["dying", 3, ["slashing"]]);
  });

  test("the stable climb a point an hour, and wake the more exhausted", async () => {
    const [table, who, friend] = camp(orc(), medic(), under());
    await table.damage(who, 28, "fire");
    await table.do("tendDying", { actor: friend, patient: who }, { dice: [d20(7)] });
    expect(stateOf(who)).toBe("dying");
    await table.do("tendDying", { actor: friend, patient: who }, { dice: [d20(8)] });
    await table.passTime(2 * HOUR);
    expect([stateOf(who), depth(who)]).toEqual(["stable", 1]);
    await table.passTime(2 * HOUR);
    expect([stateOf(who), who.hp, who.exhaustion]).toEqual(["up", 1, 1]);
  });

  test("healing fills what lies below 0 first, and leaves its patient prone and dazed", async () => {
    const [table, who] = fight(orc(), under());
    await table.damage(who, 31, "fire");
    await table.heal(who, 2);
    await table.heal(who, 1);
    expect([stateOf(who), depth(who)]).toEqual(["stable", 3]);
    await table.passTime(HOUR);
    await table.heal(who, 5);
    expect([who.hp, depth(who), who.has("prone"), who.has("dazed")]).toEqual([3, 0, true, true]);
  });

  test("the subdued wake in an hour with their body and no grit", async () => {
    const [table, who, foe] = camp(orc({ hurtTo: 11 }), ogre({ str: 30 }), { ...under(), automatic: true });
    await table.attack(foe, "unarmed", who, { nonlethal: true, dice: [d20(2)] });
    expect([stateOf(who), depth(who)]).toEqual(["stable", 0]);
    await table.passTime(HOUR);
    expect([who.hp, who.exhaustion]).toEqual([10, 1]);
  });
});

describe("binding wounds", () => {
  async function bleeding(healer) {
    const [table, who, friend] = fight(orc(), healer, under("old-school-bleeding", "medical-aid"));
    await table.damage(who, 26, "fire");
    const bind = (...faces) => table.do("tendDying", { actor: friend, patient: who }, { dice: [d20(...faces)] });
    return { table, who, friend, bind };
  }

  test("a kit's bandage makes it 1d4 − 2, and a round that costs nothing ends it", async () => {
    const { table, who, friend, bind } = await bleeding(medic());
    expect(await refusal(() => table.act(friend, "kitStabilize", { target: who }))).toMatch(/only binds/);
    await bind(3);
    await table.startTurn(who, { dice: [d4(3)] });
    expect([stateOf(who), depth(who), friend.item("Healer's Kit").system.uses]).toEqual(["dying", 2, 9]);
    await table.startTurn(who, { dice: [d4(2)] });
    expect([stateOf(who), depth(who)]).toEqual(["stable", 2]);
  });

  test("rags give disadvantage and 1d4 − 1, triage 2 more, and a new blow undoes both", async () => {
    const { table, who, friend, bind } = await bleeding(medic({ gear: [] }));
    await bind(20, 3);
    await table.startTurn(friend);
    await table.act(friend, "triage", { target: who, dice: [d20(6)] });
    await table.startTurn(who, { dice: [d4(4)] });
    expect(depth(who)).toBe(2);
    await table.damage(who, 1, "fire");
    await table.startTurn(who, { dice: [d4(1)] });
    expect([stateOf(who), depth(who)]).toEqual(["dying", 4]);
  });

  test.each([
    [0, "dead"],
    [1, "dying"],
  ])("a natural 1 with a proficiency of %i leaves the patient %s", async (med, state) => {
    const { who, bind } = await bleeding(medic({ skills: { med } }));
    await bind(1);
    expect(stateOf(who)).toBe(state);
  });
});

describe("divine intervention", () => {
  test.each([
    [0, 99, "dead"],
    [0, 100, "stable"],
    [12, 87, "dead"],
    [12, 88, "stable"],
  ])("with %i favor, a %i leaves a character %s", async (favor, roll, state) => {
    const [table, who] = fight(orc(), under("divine-intervention"));
    for (let step = 0; step < favor; step++) await table.do("stepGauge", { actor: who, counter: "concordance", by: 1 });
    await table.damage(who, 50, "fire", { dice: [d100(roll)] });
    expect([stateOf(who), who.hp, depth(who)]).toEqual([state, 0, 0]);
  });

  test("is not for monsters", async () => {
    const [table, who] = fight(ogre({ important: true }), under("divine-intervention"));
    await table.damage(who, 200, "fire");
    expect(stateOf(who)).toBe("dead");
  });
});

describe("resurrection", () => {
  async function wake() {
    const has = ["Raise Dead", "True Resurrection", "Greater Restoration"];
    const [table, who, cleric] = camp(
      hero("Fighter", 4, { con: 14 }),
      hero("Cleric", 17, { has }),
      under("resurrection"),
    );
    await table.damage(who, 99, "fire");
    const raise = (faces, choices = [], spell = "Raise Dead") =>
      use(table, cleric, spell, who, { dice: [d20(...faces)], choices: [...choices, "begin"] });
    return { table, who, cleric, raise };
  }

  test.each([
    [11, undefined, false],
    [8, undefined, false],
    [7, "Years aged: 1", false],
    [3, "Years aged: 5", false],
    [2, "Years aged: 6", true],
  ])("a Religion check of %i fails", async (roll, aging, agent) => {
    const { who, cleric, raise } = await wake();
    const { lines, text } = await raise([roll]);
    expect([stateOf(who), cleric.exhaustion]).toEqual(["dead", 1]);
    expect([lines.find((line) => line.startsWith("Years")), /agent of death/.test(text)]).toEqual([aging, agent]);
  });

  test("the margin and the circumstances set the death save, and the rites give advantage", async () => {
    const { who, raise } = await wake();
    const card = await raise([2, 15, 9], ["rites", "repose", "plea", "otherFaith", "wasUndead"]);
    expect([card.sum("Death save DC").total, stateOf(who), who.system.abilities.con.value]).toEqual([9, "up", 14]);
  });

  test("a failed save costs Constitution, which magic and levels give back, and only while the rule is on", async () => {
    const { table, who, cleric, raise } = await wake();
    const figures = () => [who.system.abilities.con.value, who.system.attributes.hp.max];
    await raise([12, 8]);
    expect([who.hp, ...figures()]).toEqual([1, 10, 28]);
    await table.setRules(under().rules);
    expect(figures()).toEqual([14, 36]);
    await table.setRules(under("resurrection").rules);
    await use(table, cleric, "Greater Restoration", who);
    expect(figures()).toEqual([11, 28]);
    who.system.details.level++;
    expect(gauges(table, who)["Constitution lost to the grave"]).toBe(2);
  });

  test("a character is raised only once, but for the mightiest magic", async () => {
    const { table, who, raise } = await wake();
    await raise([12, 12]);
    await table.damage(who, 99, "fire");
    expect(await refusal(() => raise([]))).toMatch(/raised once/);
    expect((await raise([12, 12], [], "True Resurrection")).text).toMatch(/agent of death/);
    expect(stateOf(who)).toBe("up");
  });
});
