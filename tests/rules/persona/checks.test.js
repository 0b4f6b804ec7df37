import { describe, expect, test } from "vitest";
import { toolCheck } from "../../../src/rules/core/tools.ts";
import { Play, Transcript } from "../../../src/rules/engine/play.ts";
import { buildRuleset } from "../../../src/rules/registry.ts";
import { ada, camp, d20, item, refusal } from "../support/index.js";

async function roll(kind, hero, order, faces, rules) {
  const [table, actor] = camp(hero, { rules });
  const card = await table.do(kind, { actor, ...order }, { dice: d20(...faces) });
  return { total: card.notes[0].total, text: card.text };
}

describe("a routine check", () => {
  const order = { test: { kind: "skill", skill: "his" }, routine: true };

  test.each([
    [1, {}, 9],
    [7, {}, 9],
    [9, {}, 10],
    [3, { advantage: ["Help"] }, 14],
    [12, { advantage: ["Help", "Notes"] }, 19],
    [3, { advantage: ["Help"], disadvantage: ["Fog"] }, 9],
  ])("at +1 with one die of %i and %j makes %i", async (face, situation, total) => {
    expect(await roll("test", ada({ int: 12 }), { ...order, situation }, [face])).toMatchObject({ total });
  });

  test("keeps a subskill's reroll", async () => {
    const climbing = item("Climbing");
    const test = { kind: "skill", skill: "ath", subskill: climbing._id };
    expect(await roll("test", ada({ gear: [climbing] }), { ...order, test }, [1, 15])).toMatchObject({ total: 17 });
  });

  test("is refused with disadvantage, as a save, in a fight and with the rule off", async () => {
    const [table, actor] = camp(ada());
    const why = (more) => refusal(table.do("test", { actor, ...order, ...more }));
    expect(await why({ situation: { disadvantage: ["Fog"] } })).toContain("with disadvantage (Fog)");
    expect(await why({ actor: table.add(ada({ name: "Weary", exhaustion: 2 })) })).toContain("(Exhaustion");
    expect(await why({ test: { kind: "save", ability: "con" } })).toContain("never routine");
    table.startCombat();
    expect(await why()).toContain("in a fight");
    await table.setRules({ "routine-checks": false });
    expect(await why()).toBe("The rule Routine Checks is off.");
  });
});

describe("a tool check", () => {
  const traits = { tools: ["smith", "thieves"], toolExpertise: ["thieves"] };
  const artisan = () => ada({ str: 16, dex: 12, int: 8, system: { traits } });

  test.each([
    [{ tool: "smith" }, 15, "Smith's tools (Strength)"],
    [{ tool: "thieves" }, 15, "Thieves' tools (Dexterity)"],
    [{ tool: "thieves", ability: "int" }, 13, "Thieves' tools (Intelligence)"],
    [{ tool: "weaver" }, 11, "Weaver's tools (Dexterity)"],
  ])("of %j on a 10 makes %i", async (test, total, text) => {
    expect(await roll("test", artisan(), { test: { kind: "tool", ...test } }, [10])).toEqual({ total, text });
  });

  test.each([
    ["thieves", false, 15],
    ["thieves", true, 15],
    ["smith", true, 17],
    ["weaver", true, 11],
  ])("for a repair with %s, in a workshop: %s, makes %i", (tool, inWorkshop, total) => {
    const [actor, log] = [artisan(), new Transcript(false)];
    const play = new Play({ rules: buildRuleset(), find: () => actor }, { roll: () => [10] }, log);
    toolCheck(play, { actor, order: {} }, tool, 10, inWorkshop);
    expect(log.notes[0].total).toBe(total);
  });

  test.each([
    ["smith", false, 12],
    ["smith", true, 12],
    ["weaver", false, 3],
  ])("with Reliable Talent, %s, routine: %s, makes a 3 into %i", async (tool, routine, total) => {
    const talent = item("Dagger", { boons: [{ key: "leastRoll", value: "10", when: "check proficient" }] });
    const rogue = ada({ gear: [talent], system: { traits } });
    expect(await roll("test", rogue, { test: { kind: "tool", tool }, routine }, [3])).toMatchObject({ total });
  });

  test("is refused with its rule off", async () => {
    const attempt = roll("test", artisan(), { test: { kind: "tool", tool: "smith" } }, [], { "tool-checks": false });
    expect(await refusal(attempt)).toBe("The rule Tool Checks is off.");
  });
});

describe("a personality check", () => {
  const withProfile = (persona) => ada({ wis: 14, cha: 8, system: { persona } });

  test.each([
    [-2, [6, 13], 7],
    [-1, [6, 13], 8],
    [0, [6], 8],
    [1, [6, 13], 15],
    [2, [6, 13], 16],
  ])("by Wisdom +2, leaning %i, on %j makes %i", async (bravery, faces, total) => {
    const hero = withProfile({ traits: { bravery } });
    const { text, ...made } = await roll("personalityCheck", hero, { trait: "bravery", dc: 15 }, faces);
    expect(made).toEqual({ total });
    expect(text).toContain(`Bravery (Wisdom): ${total >= 15 ? "succeeds" : "fails"} against DC 15`);
  });

  test("takes a player's own trait, and only the three abilities of the mind", async () => {
    const hero = withProfile({ ownTraits: [{ id: "own", name: "Greed", leaning: 1 }] });
    const check = (order, faces = [], rules = {}) =>
      roll("personalityCheck", hero, { trait: "own", ...order }, faces, rules);
    expect((await check({ ability: "cha" }, [2, 11])).text).toContain("Greed (Charisma): succeeds against DC 10");
    expect(await refusal(check({ ability: "str" }))).toContain("ability");
    expect(await refusal(check({ trait: "envy" }))).toContain("no longer on the sheet");
    expect(await refusal(check({}, [], { "personality-profile": false }))).toContain("is off");
  });
});
