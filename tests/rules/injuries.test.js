import { describe, expect, test } from "vitest";
import { ada, bandit, camp, d4, d8, d12, d20, d100, fight, totalling } from "./support/index.js";

const SEVERITY_DICE = { 1: [4, 6], 2: [3, 8], 3: [2, 6], 4: [1, 12] };
const severity = (level, total) => totalling(...SEVERITY_DICE[level], total);

async function withTokens(count, victim = ada(), options = {}) {
  const [table, hero] = fight(victim, options);
  await table.give(hero, "tokens", "slashing", { count });
  return [table, hero];
}

describe("Severity", () => {
  // Con +2, proficiency +2 and a bonus of 1 to saves alone tell the four kinds of roll apart.
  const ADDS = { "save with proficiency": 5, save: 3, check: 2, "natural roll": 0 };
  const EDGES = {
    advantage: [d20(6, 11), 11],
    disadvantage: [d20(6, 11), 6],
    neither: [d20(9), 9],
    "the lower of 2d12": [d12(6, 11), 6],
  };

  test.each([
    [1, 7, 17, "Minor", "save with proficiency", "advantage"],
    [1, 18, 21, "Medium", "save", "advantage"],
    [1, 22, 24, "Major", "natural roll", "advantage"],
    [2, 6, 7, "Major", "natural roll", "neither"],
    [2, 8, 9, "Medium", "save", "neither"],
    [2, 10, 15, "Minor", "save", "advantage"],
    [2, 16, 19, "Medium", "save", "neither"],
    [2, 20, 24, "Major", "natural roll", "neither"],
    [3, 3, 3, "Major", "natural roll", "neither"],
    [3, 4, 6, "Medium", "check", "neither"],
    [3, 7, 7, "Minor", "check", "advantage"],
    [3, 8, 9, "Medium", "check", "neither"],
    [3, 10, 12, "Major", "natural roll", "disadvantage"],
    [4, 3, 5, "Extreme", "natural roll", "the lower of 2d12"],
    [4, 6, 6, "Medium", "check", "disadvantage"],
    [4, 7, 7, "Minor", "check", "neither"],
    [4, 8, 9, "Medium", "check", "disadvantage"],
    [4, 10, 12, "Major", "natural roll", "disadvantage"],
  ])("with %i tokens, %i to %i is %s: a %s, with %s", async (level, low, high, grade, adds, edge) => {
    for (const total of [low, high]) {
      const [table] = await withTokens(level, ada({ system: { bonuses: { save: 1 } } }));
      const [dice, natural] = EDGES[edge];
      const card = await table.endCombat({ dice: [severity(level, total), dice] });
      expect(card.lines).toContain(`Severity ${level} injury (slashing): ${grade}`);
      expect(card.sum("Injury roll").total).toBe(natural + ADDS[adds]);
    }
  });

  test.each([
    [4, 3],
    [6, 5],
  ])("%i on the first table, %i on the second and 2 on the third escalate to the fourth", async (first, second) => {
    const [table, hero] = await withTokens(1);
    await table.endCombat({ dice: [severity(1, first), severity(2, second), severity(3, 2), d12(7), d20(18)] });
    expect(hero.injuries).toEqual(["Minor Scar"]);
  });

  test("more than four tokens roll once on the fourth table", async () => {
    const [table, hero] = await withTokens(6);
    await table.endCombat({ dice: [d12(7), d20(18)] });
    expect([hero.injuries, hero.tokens]).toEqual([["Minor Scar"], []]);
  });

  test("each damage type rolls for an injury of its own", async () => {
    const [table, hero] = await withTokens(1);
    await table.give(hero, "tokens", "bludgeoning");
    await table.endCombat({ dice: [severity(1, 22), d20(4, 1), severity(1, 22), d20(2, 1)] });
    expect(hero.injuries).toEqual(["Hamstrung", "Broken Leg"]);
  });
});

describe("the injury roll", () => {
  const minor = severity(1, 12);

  test.each([
    ["proficiency is added once for someone who has it", ada({ saves: ["con"] }), d20(9, 4), 13],
    ["Coverage is not added", ada({ gear: ["Chain Coif"] }), d20(9, 4), 13],
    ["a total under 1 reads as 1", ada({ con: 1 }), d20(1, 1), 1],
    ["exhaustion from before the fight counts", ada({ exhaustion: 3 }), d20(9), 13],
  ])("%s", async (_, victim, dice, total) => {
    const [table] = await withTokens(1, victim);
    expect((await table.endCombat({ dice: [minor, dice] })).sum("Injury roll").total).toBe(total);
  });

  test.each([
    ["a drop", {}],
    ["a nonlethal drop", { nonlethal: true, dice: [d4(1)] }],
  ])("exhaustion from %s in this fight does not count", async (_, blow) => {
    const [table, hero] = fight(ada({ hurtTo: 1, exhaustion: 2 }));
    await table.damage(hero, 1, "slashing", blow);
    await table.heal(hero, 5);
    const card = await table.endCombat({ dice: [minor, d20(9, 4)] });
    expect([hero.exhaustion, card.sum("Injury roll").edges]).toEqual([3, ["Minor"]]);
  });
});

test("one hit gives a token for each trigger that it meets", async () => {
  const [table, hero, foe] = fight(ada(), bandit());
  await table.attack(foe, "Mace", hero, { extraDamage: "20", dice: [d20(20), d100(1), d20(15), d8(5, 5)] });
  expect(hero.tokens).toEqual(["bludgeoning", "bludgeoning", "bludgeoning"]);
});

test("a lesser NPC's tokens lapse with the combat", async () => {
  const [table, foe] = await withTokens(1, bandit());
  const card = await table.endCombat();
  expect([foe.tokens, foe.injuries, card.waiting]).toEqual([[], [], []]);
});

test("tokens gained outside combat wait until they are asked for", async () => {
  const [table, hero] = camp(ada());
  await table.damage(hero, 28, "slashing");
  expect(hero.tokens).toEqual(["slashing"]);
  await table.do("resolveInjuries", { actor: hero }, { dice: [severity(1, 12), d20(4, 10)] });
  expect([hero.tokens, hero.injuries]).toEqual([[], ["Festering Wound"]]);
});

describe("the countdown", () => {
  async function doomed(die = 2) {
    const [table, hero] = await withTokens(4, ada(), { automatic: true });
    return [table, hero, await table.endCombat({ dice: [d12(die)] })];
  }

  test.each([1, 2])("a %i on the fourth table gives no injury, and three rounds that wait for the GM", async (die) => {
    const [, hero, card] = await doomed(die);
    expect([hero.injuries, hero.statuses, card.waiting]).toEqual([[], ["doomed"], ["Rounds that Ada has left: 3"]]);
  });

  test("the third round kills", async () => {
    const [table, hero, card] = await doomed();
    await table.resume(card, { choices: ["nextRound", "nextRound"] });
    expect(hero.has("dead")).toBe(false);
    await table.resume(card, { choices: ["nextRound"] });
    expect([hero.has("dead"), hero.hp, card.waiting]).toEqual([true, 0, []]);
  });

  test("treatment in time leaves an Extreme injury", async () => {
    const [table, hero, card] = await doomed();
    await table.resume(card, { choices: ["avert"], dice: [d12(4, 12)] });
    expect([hero.has("doomed"), hero.injuries]).toEqual([false, ["Hamstrung"]]);
  });

  test("the GM can dismiss it, leaving nothing", async () => {
    const [table, hero, card] = await doomed();
    await table.resume(card, { choices: ["dismiss"] });
    expect([hero.has("doomed"), hero.injuries]).toEqual([false, []]);
  });

  test("the turns of a new combat run it down", async () => {
    const [table, hero] = await doomed();
    table.startCombat();
    for (let round = 0; round < 3; round++) await table.startTurn(hero);
    expect(hero.has("dead")).toBe(true);
  });

  test("it stops for someone whom the GM marks dead", async () => {
    const [table, hero, card] = await doomed();
    await table.switchOn(hero, "dead");
    expect(card.waiting).toEqual([]);
  });
});
