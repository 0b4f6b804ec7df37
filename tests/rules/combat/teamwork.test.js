import { describe, expect, test } from "vitest";
import { aroundTurnStart, camp, creature, d20, duel, lean, refusedFreely, spent } from "./support.js";

const climb = { kind: "skill", skill: "ath" };
const check = (table, actor, ...faces) => table.do("test", { actor, test: climb }, { dice: [d20(...faces)] });
const athlete = { skills: { ath: 1 } };

describe("Help", () => {
  test.each([
    [7, [4], 4],
    [8, [4, 15], 15],
  ])("a helper's %i + 2 against DC 10 decides the advantage on one check", async (roll, faces, total) => {
    const [table, hero, , ally] = duel(athlete);
    await table.act(hero, "help", { target: ally, dice: [d20(roll)] });
    expect([(await check(table, ally, ...faces)).sum("Athletics").total, spent(hero)]).toEqual([total, ["action"]]);
    expect((await check(table, ally, 4)).sum("Athletics").edges).toEqual([]);
  });

  test.each([
    ["without proficiency", {}, /proficiency/],
    ["at a disadvantage", { ...athlete, exhaustion: 1 }, /Exhaustion 1/],
  ])("nobody helps %s", async (_, own, reason) => {
    const [table, hero, , ally] = duel(own);
    expect(await refusedFreely(table, () => table.act(hero, "help", { target: ally, variant: "ath" }))).toMatch(reason);
  });

  test("help against a foe gives one ally's attack advantage, and not the helper's", async () => {
    const [table, hero, foe, ally] = duel();
    await table.act(hero, "harry", { target: foe });
    expect([lean(table, hero, foe), lean(table, ally, foe)]).toEqual([0, 1]);
    await table.attack(ally, "Club", foe, { dice: [d20(2, 2)] });
    expect(lean(table, ally, foe)).toBe(0);
  });

  test("it ends as the helper's next turn starts, even as a second action", async () => {
    const [table, hero, foe, ally] = duel();
    await table.act(hero, "dash");
    await table.act(hero, "harry", { target: foe });
    expect(await aroundTurnStart(table, hero, () => lean(table, ally, foe))).toEqual([1, 0]);
  });
});

describe("a group check", () => {
  async function party(faces, dc = 8) {
    const [table, ...actors] = camp(...["A", "B", "C", "D", "E"].map((name) => creature(name)));
    return [table, await table.do("groupCheck", { actors, test: climb, dc }, { dice: [d20(...faces)] })];
  }

  test.each([
    ["two successes carry five", [8, 8, 7, 7, 7], 8, /succeeds: 2/],
    ["one success does not", [17, 7, 7, 7, 7], 8, /fails: 1 scored, 2 needed/],
    ["an exceptional success counts twice", [18, 7, 7, 7, 7], 8, /succeeds: 2/],
    ["a natural 20 counts twice", [20, 7, 7, 7, 7], 15, /succeeds: 2/],
  ])("%s", async (_, faces, dc, verdict) => {
    expect((await party(faces, dc))[1].lines.at(-1)).toMatch(verdict);
  });

  test("the verdict waits for the last roll", async () => {
    const [table, card] = await party([8, 8, 8, 8]);
    expect(card.text).not.toMatch(/The group/);
    await table.resume(card, { dice: [d20(8)] });
    expect(card.lines.at(-1)).toMatch(/succeeds: 5/);
  });

  test("a member's reroll changes the verdict", async () => {
    const [table, card] = await party([8, 2, 2, 2, 2]);
    table.party.inspiration = 1;
    await table.twist(card, "Reroll", { dice: [d20(9)] });
    expect(card.lines.filter((line) => line.startsWith("The group"))).toEqual([expect.stringMatching(/succeeds: 2/)]);
  });
});
