import { describe, expect, test } from "vitest";
import { aroundTurnStart, d20, duel, initiativeOf, item, offers, prospect, refusedFreely, spent } from "./support.js";

const roll = (table, actor, ...faces) => table.do("rollInitiative", { actors: [actor] }, { dice: [d20(...faces)] });

/** Bandit at 20, Thug at 12 and Ada at 8, with Bandit's turn under way. */
async function ordered(own) {
  const [table, hero, foe, , thug] = duel(own);
  for (const [seat, initiative] of [
    [foe, 20],
    [thug, 12],
    [hero, 8],
  ])
    seat.data.place.initiative = initiative;
  await table.startTurn(foe);
  return [table, hero, foe];
}

test("initiative is a Dexterity check, and Undo takes it back", async () => {
  const [table, hero] = duel({ dex: 14 });
  const card = await roll(table, hero, 10);
  expect(initiativeOf(hero)).toBe(12);
  await table.undo(card);
  expect(initiativeOf(hero)).toBe(null);
});

test.each([
  ["a die at the Intelligence modifier is rolled again", {}, [3, 15], 15],
  ["the new die stands though it is lower", {}, [3, 1], 1],
  ["a die above it stands", {}, [4], 4],
  ["with the rule off, a low die stands", { initiative: false }, [3], 3],
])("%s", async (_, rules, faces, total) => {
  const [table, hero] = duel({ int: 16 }, {}, { rules });
  await roll(table, hero, ...faces);
  expect(initiativeOf(hero)).toBe(total);
});

test("each Bulky piece takes 2 off initiative, and adds 1 to the DC for standing up", async () => {
  const bulky = (name) => item(name, { properties: [{ key: "bulky", value: "" }] });
  const [table, hero, foe] = duel({ str: 11, gear: [bulky("Aketon"), bulky("Chain Coif")] });
  await roll(table, hero, 10);
  await table.switchOn(hero, "prone");
  const card = await table.act(hero, "stand", { threats: [foe], dice: [d20(15)] });
  expect([initiativeOf(hero), card.sum("DC").total]).toEqual([6, 14]);
});

test("Ready to Strike adds proficiency to one roll", async () => {
  const [table, hero] = duel({ level: 5 });
  await table.switchOn(hero, "readyToStrike");
  await roll(table, hero, 10);
  expect([initiativeOf(hero), hero.has("readyToStrike")]).toEqual([13, false]);
});

describe("Initiative Rush", () => {
  test("it raises initiative for this round only, and Undo lowers it again", async () => {
    const [table, hero] = await ordered();
    await table.undo(await table.act(hero, "rush", { amount: 5 }));
    expect(initiativeOf(hero)).toBe(8);
    await table.act(hero, "rush", { amount: 5 });
    expect(initiativeOf(hero)).toBe(13);
    await table.startTurn(hero);
    await table.startRound();
    expect(initiativeOf(hero)).toBe(8);
  });

  test("it gains at most 5 and Dexterity, and only between one's turns", async () => {
    const [table, hero, foe] = await ordered({ dex: 14 });
    expect(await refusedFreely(table, () => table.act(hero, "rush", { amount: 8 }))).toMatch(/1 to 7/);
    expect(await refusedFreely(table, () => table.act(foe, "rush"))).toMatch(/between/);
  });

  test("it stops just behind whoever is acting", async () => {
    const [table, hero] = await ordered();
    hero.data.place.initiative = 17;
    await table.act(hero, "rush");
    expect(initiativeOf(hero)).toBe(19);
  });

  test("someone who has acted rushes the next round", async () => {
    const [table, hero, foe] = await ordered();
    await table.startTurn(hero);
    await table.act(foe, "rush");
    const seen = [initiativeOf(foe)];
    for (const _ of [1, 2]) {
      await table.startRound();
      seen.push(initiativeOf(foe));
    }
    expect(seen).toEqual([20, 25, 20]);
  });

  test("a rushed turn has movement or an action, and no Dominance or reaction until the next", async () => {
    const [table, hero, foe] = await ordered();
    await table.act(hero, "rush");
    await table.switchOn(foe, "poisoned");
    await table.startTurn(hero);
    await table.do("trackTurn", { actor: hero, cost: "movement", spent: true });
    expect((await table.act(hero, "dash")).lines).toContain("Rushed: no action is left");
    const read = async () => [
      prospect(table, hero, foe).dominance[0],
      offers(await table.act(foe, "driveBack", { target: hero, dominance: "nobody", dice: [d20(2, 2)] })).length > 0,
    ];
    expect(await aroundTurnStart(table, hero, read)).toEqual([
      ["nobody", false],
      ["attacker", true],
    ]);
  });
});

describe("Ready", () => {
  test("a readied attack costs the reaction, and no second action", async () => {
    const [table, hero, foe] = duel();
    await table.act(hero, "ready");
    await table.act(hero, "useReadied");
    const card = await table.attack(hero, "Club", foe, { dice: [d20(2)] });
    expect([card.lines, spent(hero)]).toEqual([["Miss"], ["action", "reaction"]]);
  });

  test("it is lost when the next turn starts", async () => {
    const [table, hero] = duel();
    await table.act(hero, "ready");
    await table.startTurn(hero);
    expect(await refusedFreely(table, () => table.act(hero, "useReadied"))).toMatch(/no action is readied/);
  });

  test.each([
    [9, /before the trigger/],
    [8, /once this turn ends/],
  ])("Insight of %i + 2 against a 10 decides who is first, and spends the reaction either way", async (face, line) => {
    const [table, hero, foe] = duel({ skills: { ins: 1 } });
    await table.act(hero, "ready", { variant: "beforeTrigger" });
    const card = await table.act(hero, "useReadied", { target: foe, dice: [d20(face, 10)] });
    expect([card.text, spent(hero), hero.has("readyToAct")]).toEqual([
      expect.stringMatching(line),
      ["action", "reaction"],
      true,
    ]);
  });

  test("getting in first takes proficiency in the skill", async () => {
    const [table, hero, foe] = duel();
    await table.act(hero, "ready", { variant: "beforeTrigger" });
    expect(await refusedFreely(table, () => table.act(hero, "useReadied", { target: foe }))).toMatch(/proficiency/);
  });
});
