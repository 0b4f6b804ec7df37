import { expect, test } from "vitest";
import { camp, creature, d4, d6, d20, refusal } from "../../support/index.js";
import { toneOf } from "../support.js";
import { counted, expectExactUndo, turnOf, upNext } from "./support.js";

const run = turnOf("runDistance");
const CLEAR = d20(11);
const at = (seat) => counted(seat, "place");

async function chase(lead, { fox: own = {}, rules } = {}) {
  const [table, fox, hound] = camp(creature("Fox", { hp: 30, ...own }), creature("Hound", { hp: 30 }), {
    rules: { chase: true, ...rules },
  });
  await table.do("beginDistance", { first: [fox], second: [hound], lead }, { dice: lead === undefined ? d6(4) : [] });
  return [table, fox, hound];
}

test("the quarry leads by its speed + 1d6 × 5 and runs first, with no complication", async () => {
  const [table, fox, hound] = await chase();
  expect([at(fox), at(hound), upNext(table, fox)]).toEqual([50, 0, "Fox"]);
  await expectExactUndo(table, () => run(table, fox, []));
  await run(table, fox, [], { pace: "doubleDash" });
  await run(table, hound, CLEAR, { pace: "move" });
  expect([at(fox), at(hound), counted(fox, "dashes")]).toEqual([140, 30, 2]);
});

test("of two who are level, the higher Dexterity runs first", async () => {
  const [table, fox] = await chase(0, { fox: { dex: 9 } });
  expect(upNext(table, fox)).toBe("Hound");
});

test("3 + Constitution Dashes are free, and each further one takes a DC 10 check", async () => {
  const [table, fox, hound] = await chase(500, { fox: { con: 8 } });
  const levels = [];
  for (const dice of [[], CLEAR, [CLEAR, d20(11)], [CLEAR, d20(10)]]) {
    await run(table, fox, dice);
    await run(table, hound, [], { pace: "halt" });
    levels.push(fox.exhaustion);
  }
  expect(levels).toEqual([0, 0, 0, 1]);
});

test("at five levels of exhaustion it cannot run, and the encumbered cannot Dash", async () => {
  const [table, fox] = await chase(100, { fox: { exhaustion: 5 } });
  await run(table, fox, []);
  expect(at(fox)).toBe(100);
  const [other, mule] = await chase(100, {
    fox: { system: { currency: { cp: 4000 } } },
    rules: { "realistic-encumbrance": true },
  });
  expect(await refusal(() => run(other, mule, []))).toMatch(/encumbered/);
  await run(other, mule, [], { pace: "halt" });
  expect(at(mule)).toBe(100);
});

test.each([
  ["a hazard", 1, [d20(9), d6(4)], 45, 26],
  ["a hazard, saved", 2, d20(10), 60, 30],
  ["a cramped space", 3, d20(14), 50, 30],
  ["a cramped space, passed", 3, d20(15), 60, 30],
  ["poor visibility", 4, d20(9), 30, 30],
  ["poor visibility, saved", 4, d20(10), 60, 30],
  ["a barrier", 5, d20(14), 45, 30],
  ["a barrier, passed", 5, d20(15), 60, 30],
  ["uneven ground", 6, d20(9), 50, 30],
  ["uneven ground, passed", 8, d20(10), 60, 30],
  ["a net that holds", 9, d20(14, 9), 0, 30],
  ["a net, torn", 9, d20(14, 10), 30, 30],
  ["a herd", 10, [d20(9), d4(1, 2)], 60, 27],
  ["a herd, saved", 10, d20(10), 60, 30],
  ["nothing", 11, [], 60, 30],
  ["nothing", 19, [], 60, 30],
  ["a short cut", 20, [d20(10), d4(3)], 75, 30],
])("%s, on a %i", async (_, roll, dice, feet, hp) => {
  const [table, fox, hound] = await chase(500);
  await run(table, fox, []);
  await run(table, hound, [d20(roll), dice]);
  expect([at(hound), hound.hp]).toEqual([feet, hp]);
});

test("an Inspiration Point negates a complication", async () => {
  const [table, fox, hound] = await chase(500);
  table.party.inspiration = 1;
  await run(table, fox, []);
  await table.twist(await run(table, hound, [d20(1, 9), d6(4)]), "Negate the complication");
  expect([at(hound), hound.hp, table.party.inspiration]).toEqual([60, 30, 0]);
});

async function overtaken(choice, dice) {
  const [table, fox, hound] = await chase(20);
  await run(table, fox, [], { pace: "move" });
  return { table, fox, hound, card: await run(table, hound, [CLEAR, dice], { choices: [choice] }) };
}

test("a pursuer stops at the quarry, and a grapple ends the chase", async () => {
  const { hound, card } = await overtaken("Grapple", d20(10));
  expect([at(hound), card.lines.at(-1)]).toEqual([50, "The quarry is caught"]);
});

test("a trip has advantage, a tackle fells both, and a strike has disadvantage", async () => {
  const prone = ({ fox, hound }) => [fox.has("prone"), hound.has("prone")];
  expect(prone(await overtaken("Trip", d20(2, 15, 10)))).toEqual([true, false]);
  expect(prone(await overtaken("Trip", d20(2, 3, 10)))).toEqual([false, false]);
  expect(prone(await overtaken("Tackle", d20(2, 15, 10)))).toEqual([true, true]);
  expect((await overtaken("0", d20(19, 2))).card.text).toMatch(/Miss/);
});

test("Stealth must beat every pursuer's passive Perception, once a round", async () => {
  const [table, fox, hound] = await chase(100);
  const slip = (actor, dice, odds) => table.do("slipAway", { actor, odds }, { dice });
  expect(await refusal(() => slip(hound, []))).toMatch(/no quarry/);
  await expectExactUndo(table, () => slip(fox, d20(20)));
  expect((await slip(fox, d20(10))).text).toMatch(/Picks out Fox/);
  expect(await refusal(() => slip(fox, []))).toMatch(/tried that this round/);
  await run(table, fox, []);
  await run(table, hound, CLEAR);
  const card = await slip(fox, d20(1, 11), "good");
  expect([toneOf(card, "Gets away"), card.lines.at(-1)]).toEqual(["good", "The quarry escapes"]);
});

test("the GM places a runner, and one that is held in a net spends no Dash", async () => {
  const [table, fox, hound] = await chase(100);
  await table.do("adjustRunner", { actor: hound, place: 100, speed: 0 });
  await run(table, fox, [], { pace: "halt" });
  const { text } = await run(table, hound, d20(9, 14, 9), { pace: "doubleDash" });
  expect([at(hound), counted(hound, "dashes"), text.includes("Overtakes")]).toEqual([100, 0, false]);
});

test("a pursuer may run past one quarry to reach the next, and cannot grapple a giant", async () => {
  const giant = creature("Giant", { system: { traits: { size: "huge" } } });
  const [table, fox, big, hound] = camp(creature("Fox"), giant, creature("Hound"), { rules: { chase: true } });
  await table.do("beginDistance", { first: [fox, big], second: [hound], lead: 20 });
  await run(table, fox, [], { pace: "halt" });
  await run(table, big, CLEAR, { pace: "move" });
  const card = await run(table, hound, CLEAR, { choices: ["Run past"] });
  const offered = card.steps[0].ask.options.map(({ id }) => id);
  expect([card.waiting, offered]).toEqual([["Overtakes Giant"], ["trip", "tackle", "0", "stay"]]);
});
