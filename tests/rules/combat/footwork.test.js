import { describe, expect, test } from "vitest";
import {
  aroundTurnStart,
  club,
  d8,
  d20,
  diceLeft,
  duel,
  hold,
  lean,
  offers,
  pole,
  prospect,
  refusedFreely,
  sized,
  sling,
  spent,
  superiority,
} from "./support.js";

const fencer = { gear: [club("finesse")] };

describe("Feint", () => {
  test("beating passive Insight gives advantage once, and Dominance until the next turn", async () => {
    const [table, hero, foe] = duel(fencer, { wis: 14 });
    await table.act(hero, "feint", { target: foe, dice: [d20(10)] });
    expect([lean(table, hero, foe), spent(hero)]).toEqual([1, ["bonus"]]);
    await table.attack(hero, "Club", foe, { dice: [d20(2, 3)] });
    expect(lean(table, hero, foe)).toBe(0);
    expect(await aroundTurnStart(table, hero, () => prospect(table, foe, hero).dominance[0])).toEqual([
      "defender",
      "nobody",
    ]);
  });

  test("failing hinders the next attack, and that foe falls for no more in this fight", async () => {
    const [table, hero, foe] = duel(fencer, { wis: 14 });
    await table.act(hero, "feint", { target: foe, dice: [d20(9)] });
    expect(lean(table, hero, foe)).toBe(-1);
    expect(await refusedFreely(table, () => table.act(hero, "feint", { target: foe }))).toMatch(/seen through/);
    await table.endCombat();
    expect(foe.has("sawFeint")).toBe(false);
  });

  test("it takes a Finesse weapon", async () => {
    const [table, hero, foe] = duel();
    expect(await refusedFreely(table, () => table.act(hero, "feint", { target: foe }))).toMatch(/nothing suitable/);
  });

  test("a superiority die adds to its roll", async () => {
    const [table, hero, foe] = duel({ ...fencer, ...superiority(1) });
    await table.act(hero, "feint", { target: foe, superiority: true, dice: [d8(5), d20(3)] });
    expect([lean(table, hero, foe), diceLeft(hero)]).toEqual([1, 0]);
  });
});

describe("Shove", () => {
  test.each([
    ["Athletics", club(), 9, false],
    ["Athletics", club(), 10, true],
    ["a polearm's attack roll", pole(), 7, false],
    ["a polearm's attack roll", pole(), 8, true],
  ])("a trip by %s must meet the passive DC", async (_, arm, roll, prone) => {
    const [table, hero, foe] = duel({ gear: [arm] });
    await table.act(hero, "shove", { target: foe, dice: [d20(roll)] });
    expect([foe.has("prone"), spent(hero)]).toEqual([prone, ["attack"]]);
  });

  test("a push says how far, and trips nobody", async () => {
    const [table, hero, foe] = duel();
    const card = await table.act(hero, "shove", { target: foe, variant: "push", dice: [d20(10)] });
    expect([card.lines.at(-1), foe.has("prone")]).toEqual(["Is forced back 5 feet", false]);
  });
});

describe("Aim", () => {
  test("it spends the movement for advantage on that target, until the turn ends", async () => {
    const [table, hero, foe, , thug] = duel({ gear: [sling()] });
    await table.switchOn(hero, "concentrating");
    await table.act(hero, "aim", { target: foe });
    expect([lean(table, hero, foe), lean(table, hero, thug)]).toEqual([1, 0]);
    expect([spent(hero), hero.has("concentrating")]).toEqual([["movement"], false]);
    await table.endTurn(hero);
    expect(lean(table, hero, foe)).toBe(0);
  });

  test("a target that moved cannot be aimed at, but one that aimed can", async () => {
    const [table, hero, foe, , thug] = duel({ gear: [sling()] }, { gear: [sling()] });
    await table.do("trackTurn", { actor: thug, cost: "movement", spent: true });
    expect(await refusedFreely(table, () => table.act(hero, "aim", { target: thug }))).toMatch(/Thug has moved/);
    await table.act(foe, "aim", { target: hero });
    await table.act(hero, "aim", { target: foe });
    expect(lean(table, hero, foe)).toBe(1);
  });
});

describe("Charge", () => {
  test.each([
    ["pushFar", "Is forced back 10 feet", false],
    ["pushAndTrip", "Is forced back 5 feet", true],
  ])("a Slam has advantage: %s", async (variant, line, prone) => {
    const [table, hero, foe] = duel();
    const card = await table.act(hero, "slam", { target: foe, variant, dice: [d20(2, 10)] });
    expect([card.lines.at(-1), foe.has("prone"), spent(hero)]).toEqual([line, prone, ["action", "movement"]]);
  });

  test("a Tackle puts both on the ground, with the target grappled", async () => {
    const [table, hero, foe] = duel();
    await table.act(hero, "tackle", { target: foe, dice: [d20(2, 10)] });
    expect([hero.statuses, foe.statuses]).toEqual([["prone"], ["grappled", "prone"]]);
  });

  test.each([
    ["slam", []],
    ["tackle", ["prone"]],
  ])("a failed %s provokes the target", async (move, statuses) => {
    const [table, hero, foe] = duel();
    const card = await table.act(hero, move, { target: foe, dice: [d20(2, 9)] });
    expect([hero.statuses, foe.statuses, offers(card)[0]]).toEqual([statuses, [], "Opportunity attack"]);
  });
});

describe("Drive Back", () => {
  test("Intimidation against passive Insight, with advantage for Dominance, wins 5 feet", async () => {
    const [table, hero, foe] = duel({ cha: 14 }, { wis: 16 });
    const card = await table.act(hero, "driveBack", { target: foe, dominance: "attacker", dice: [d20(2, 11)] });
    expect([card.lines.at(-1), spent(hero)]).toEqual(["Is forced back 5 feet", ["attack"]]);
  });

  test("failing lets the target drive back in turn, as its reaction", async () => {
    const [table, hero, foe] = duel();
    const card = await table.act(hero, "driveBack", { target: foe, choices: ["Drive Back"], dice: [d20(9, 10)] });
    expect([card.notes.at(-1).about, card.lines.at(-1), spent(foe)]).toEqual([
      "Ada",
      "Is forced back 5 feet",
      ["reaction"],
    ]);
  });

  test("a larger or fallen foe cannot be driven back", async () => {
    const [table, hero, foe, , thug] = duel({}, sized("lg"));
    await table.switchOn(thug, "prone");
    expect(await refusedFreely(table, () => table.act(hero, "driveBack", { target: foe }))).toMatch(/too big/);
    expect(await refusedFreely(table, () => table.act(hero, "driveBack", { target: thug }))).toMatch(/standing/);
  });
});

describe("Brace", () => {
  test.each([
    ["shove", [d20(18, 2)]],
    ["driveBack", [d20(18, 2)]],
    ["tackle", [d20(2)]],
  ])("a %s on someone braced has disadvantage", async (move, dice) => {
    const [table, hero, foe] = duel();
    await table.act(hero, "brace");
    const card = await table.act(foe, move, { target: hero, dice });
    expect([card.text, spent(hero)]).toEqual([expect.stringMatching(/fails/), ["movement"]]);
  });

  test.each([
    ["attacking", (table, hero, foe) => table.attack(hero, "Club", foe, { dice: [d20(2)] })],
    ["grappling", (table, hero, foe) => hold(table, hero, foe)],
    ["falling", (table, hero, foe) => table.act(foe, "shove", { target: hero, dice: [d20(15, 15)] })],
  ])("%s ends it", async (_, end) => {
    const [table, hero, foe] = duel();
    await table.act(hero, "brace");
    await table.startTurn(hero);
    expect(hero.has("braced")).toBe(true);
    await end(table, hero, foe);
    expect(hero.has("braced")).toBe(false);
  });

  test("it takes both hands", async () => {
    const [table, hero] = duel({ gear: ["Shield"] });
    expect(await refusedFreely(table, () => table.act(hero, "brace"))).toMatch(/two free hands/);
  });
});
