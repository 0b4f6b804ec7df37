import { describe, expect, test } from "vitest";
import { ada, bandit, camp, d20, english, fight, only, totalling } from "./support.js";

describe("Morale", () => {
  const band = (...foes) =>
    fight(ada(), ...foes.map((more, index) => bandit({ name: `Foe ${index}`, ...more })), only("morale"));
  const routed = (foes) => foes.map((foe) => foe.has("moraleBroken"));

  test("is offered once as a creature falls to half, and 10 holds", async () => {
    const [table, hero, foe] = band({});
    expect((await table.damage([hero, foe], 14, "psychic")).waiting).toEqual([]);
    const card = await table.damage([hero, foe], 1, "psychic");
    expect(card.waiting).toEqual(["Morale: Foe 0 is at half"]);
    await table.resume(card, { choices: ["even"], dice: d20(10) });
    expect(card.text).toContain("succeeds against DC 10");
    await table.heal(foe, 9);
    expect((await table.damage(foe, 9, "psychic")).waiting).toEqual([]);
  });

  test("is offered for one who is surprised, and for the group once all are", async () => {
    const [table, , first, second] = band({}, {});
    expect((await table.switchOn(first, "surprised")).waiting).toEqual(["Morale: Foe 0 is surprised"]);
    expect((await table.switchOn(second, "surprised")).waiting).toEqual(["Morale: they are all surprised"]);
  });

  test("with the leader slain, the highest Charisma saves for all, and the rout ends with the fight", async () => {
    const [table, , chief, ...rest] = band({ cr: 2 }, { wis: 20 }, { cha: 14 });
    await table.damage(chief, 30, "psychic", { choices: ["even"], dice: d20(9) });
    expect(routed(rest)).toEqual([true, true]);
    await table.endCombat();
    expect(routed(rest)).toEqual([false, false]);
  });

  test("a paralyzed leader is out too", async () => {
    const [table, , chief] = band({ important: true }, { cr: 3 });
    expect((await table.switchOn(chief, "paralyzed")).waiting).toEqual(["Morale: their leader is out"]);
  });

  test.each([
    [0, ["Morale: half of them are down"]],
    [30, []],
  ])("half the group is lost, and the party has taken %i", async (damage, waiting) => {
    const [table, hero, first, second] = band({}, {}, {}, {});
    if (damage) await table.damage(hero, damage, "psychic");
    expect((await table.damage(first, 30, "psychic")).waiting).toEqual([]);
    expect((await table.damage(second, 30, "psychic")).waiting).toEqual(waiting);
  });

  test.each([
    ["even", [8], false],
    ["overwhelming", [20, 7], true],
    ["hopeless", [], true],
  ])("the GM's own test, %s, is the leader's", async (odds, dice, breaks) => {
    const [table, , ...foes] = band({ cha: 18 }, { cr: 1, wis: 14 });
    await table.do("testMorale", { actors: foes, odds }, { dice: d20(...dice) });
    expect(routed(foes)).toEqual([breaks, breaks]);
  });
});

describe("Encounter Reactions", () => {
  const RULES = only("encounter-reactions");
  const twoDice = (total) => totalling(2, 6, total);
  const details = ({ notes }) => notes.flatMap(({ detail }) => (detail ? english(detail) : []));

  test.each([
    ["monster", [2, 3], "attacks"],
    ["monster", [4, 6], "threatens Counts as hostile. Requests have disadvantage"],
    ["monster", [7, 9], "wary Counts as hostile.$"],
    ["monster", [10, 11], "no side Counts as indifferent.$"],
    ["monster", [12], "friendly. Requests have disadvantage"],
    ["npc", [2], "hates them Counts as hostile. Requests have disadvantage"],
    ["npc", [3, 5], "dislikes them Counts as hostile.$"],
    ["npc", [6, 8], "indifferent.$"],
    ["npc", [9, 11], "friendly. Requests have disadvantage"],
    ["npc", [12], "friendly. Requests have advantage"],
    ["retainer", [2], "insulted"],
    ["retainer", [3, 5], "^Refuses$"],
    ["retainer", [9, 11], "^Accepts$"],
    ["retainer", [12], "impressed"],
    ["motivation", [2], "is lost"],
    ["motivation", [3], "bars its way"],
    ["motivation", [4, 6], "resting"],
    ["motivation", [7, 9], "shelter"],
    ["motivation", [10], "looking for"],
    ["motivation", [11], "guards"],
    ["motivation", [12], "running"],
  ])("%s %j: %s", async (name, edges, pattern) => {
    const [table] = camp(ada(), RULES);
    for (const total of edges) {
      const card = await table.do("rollReaction", { table: name }, { dice: twoDice(total) });
      expect([card.text, ...details(card)].join(" ")).toMatch(new RegExp(pattern));
    }
  });

  test("a retainer's 6 to 8 is rolled again", async () => {
    const [table] = camp(ada(), RULES);
    const card = await table.do("rollReaction", { table: "retainer" }, { dice: [6, 8, 9].flatMap(twoDice) });
    expect(card.lines).toEqual(["Hesitates: roll again", "Hesitates: roll again", "Accepts"]);
  });

  test.each([
    ["hostile", ["against the party", "neither helps", "risks nothing"]],
    ["indifferent", ["neither helps", "risks nothing", "small cost"]],
    ["friendly", ["risks nothing", "small cost", "great cost"]],
  ])("a request to one who is %s", async (attitude, [low, middle, high]) => {
    const [table, actor] = camp(ada(), RULES);
    for (const [roll, answer] of Object.entries({ 9: low, 10: middle, 19: middle, 20: high }))
      expect(details(await table.do("makeRequest", { actor, attitude }, { dice: d20(Number(roll)) }))[0]).toContain(
        answer,
      );
  });

  test.each([
    ["none", [20, 9], "against the party"],
    ["helps", [10], "neither helps"],
  ])("a speaker's check follows the reaction, with aid: %s", async (aid, dice, answer) => {
    const [table, speaker] = camp(ada(), RULES);
    const card = await table.do(
      "rollReaction",
      { table: "monster", speaker, aid },
      { dice: [twoDice(4), d20(...dice)] },
    );
    expect(details(card)[1]).toContain(answer);
  });
});
