import { describe, expect, test } from "vitest";
import { ada, camp, d20, item, refusal } from "./support/index.js";

const names = (count) => ["Help", "Unseen", "Fog", "Mud", "Omen", "Dark"].slice(0, count);
const recall = { kind: "skill", skill: "his" };

async function roll(hero, input, dice, options = {}) {
  const [table, actor] = camp(hero, options);
  const card = await table.do("test", { actor, test: recall, ...input }, { dice });
  return { total: card.notes[0].total, text: card.text };
}

describe("stacking advantage", () => {
  test.each([
    [1, 0, [5, 12], 12],
    [2, 0, [5, 12], 13],
    [4, 0, [5, 12], 15],
    [6, 0, [5, 12], 15],
    [0, 1, [5, 12], 5],
    [1, 3, [5, 12], 4],
    [0, 6, [5, 12], 2],
    [2, 2, [5], 5],
  ])("%i advantages and %i disadvantages on %j make %i", async (up, down, dice, total) => {
    const situation = { advantage: names(up), disadvantage: names(down) };
    expect(await roll(ada(), { situation }, d20(...dice))).toMatchObject({ total });
  });

  test("two sources of one name count once", async () => {
    expect(await roll(ada(), { situation: { advantage: ["Help", "help"] } }, d20(5, 12))).toMatchObject({ total: 12 });
  });

  test("with the rule off, one disadvantage cancels any number of advantages", async () => {
    const situation = { advantage: names(3), disadvantage: ["Rain"] };
    const options = { rules: { "stacking-advantage": false } };
    expect(await roll(ada(), { situation }, d20(5), options)).toMatchObject({ total: 5 });
  });
});

test.each([
  [7, "fails"],
  [8, "succeeds"],
  [17, "succeeds"],
  [18, "exceptional success"],
])("a skill check of %i against DC 8: %s", async (die, outcome) => {
  expect((await roll(ada(), { dc: 8 }, d20(die))).text).toBe(`History: ${outcome} against DC 8`);
});

test("a save is never exceptional", async () => {
  expect((await roll(ada(), { dc: 5, test: { kind: "save", ability: "wis" } }, d20(19))).text).toMatch(/succeeds/);
});

test.each([
  [1, "check", "str", 4],
  [1, "check", "int", 15],
  [2, "check", "int", 4],
  [2, "save", "str", 15],
  [3, "save", "int", 4],
])(
  "at Exhaustion %i, a %s of %s that would be 15, or 4 with disadvantage, is %i",
  async (exhaustion, kind, ability, total) => {
    const dice = total === 4 ? d20(15, 4) : d20(15);
    expect(await roll(ada({ exhaustion }), { test: { kind, ability } }, dice)).toMatchObject({ total });
  },
);

describe("subskills", () => {
  const climb = (mastery, dice, more) => {
    const climbing = item("Climbing", { mastery });
    const test = { kind: "skill", skill: "ath", subskill: climbing._id };
    return roll(ada({ skills: { ath: 1 }, gear: [climbing] }), { test, ...more }, dice);
  };

  test.each([
    ["trained", 2, 1],
    ["expert", 3, 2],
    ["master", 4, 3],
  ])("%s adds %i and rerolls a d20 of up to %i", async (mastery, bonus, reroll) => {
    expect((await climb(mastery, d20(reroll, 10))).total).toBe(12 + bonus);
    expect((await climb(mastery, d20(reroll + 1))).total).toBe(reroll + 3 + bonus);
  });

  test("the reroll is made once, and the better die stands", async () => {
    expect((await climb("master", d20(3, 1))).total).toBe(9);
  });

  test("with advantage, only a low higher die is rerolled", async () => {
    const situation = { advantage: ["Help"] };
    expect((await climb("master", d20(1, 9), { situation })).total).toBe(15);
    expect((await climb("master", d20(1, 2, 11), { situation })).total).toBe(17);
  });

  test("a reroll does not escape disadvantage", async () => {
    expect((await climb("master", d20(1, 9, 20), { situation: { disadvantage: ["Rain"] } })).total).toBe(15);
  });

  test("a subskill is refused on another skill", async () => {
    const test = { ...recall, subskill: item("Climbing")._id };
    expect(await refusal(climb("trained", [], { test }))).toBe("Climbing is a subskill of Athletics.");
  });
});
