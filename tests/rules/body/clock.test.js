import { describe, expect, test } from "vitest";
import { seededOracle } from "../../../src/rules/dice/seeded.ts";
import { BOOK } from "./injury-book.js";
import { DAY, HOUR, maximum, rest, scoring, suffer, WEEK, ward } from "./injury-support.js";

/** Ids are left out, as they number every card and entry that the table has made. */
const state = (table) => JSON.parse(JSON.stringify(table.snapshot()).replace(/"id\d+"/g, '"id"'));

function randomFrom(seed) {
  const oracle = seededOracle(seed);
  return (faces) => oracle.roll({ count: 1, faces })[0];
}

/** Injuries drawn by chance over some days, a splint, surgery, a timed condition and a wound that festers. */
async function hurtAtRandom(seed) {
  const random = randomFrom(seed);
  const [table, hero, doc] = await ward({ seed, patient: { hp: 30 + random(90) } });
  await suffer(table, hero, "bludgeoning", 2);
  await table.act(doc, "setInjury", { target: hero, ...scoring(15) });
  if (seed % 2) await table.act(doc, "surgery", { target: hero, ...scoring(28) });
  await suffer(table, hero, "slashing", 14);
  await table.switchOn(hero, "charmed", { minutes: random(50_000) });
  for (let count = 0; count < 5 && !hero.has("dead"); count++) {
    const { type, roll } = BOOK[random(BOOK.length) - 1];
    await suffer(table, hero, type, roll);
    await table.passTime(random(DAY));
  }
  return table;
}

async function after(table, steps) {
  for (const seconds of steps) await table.passTime(seconds);
  return state(table);
}

describe.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])("seed %i", (seed) => {
  test("eight weeks at once are eight single weeks, or any other split", async () => {
    const random = randomFrom(seed + 100);
    const cuts = [0, ...Array.from({ length: 12 }, () => random(8 * WEEK)).sort((a, b) => a - b), 8 * WEEK];
    const uneven = cuts.slice(1).map((cut, index) => cut - cuts[index]);

    const table = await hurtAtRandom(seed);
    const before = state(table);
    const atOnce = await after(table, [8 * WEEK]);
    expect(atOnce).not.toEqual(before);
    expect(await after(await hurtAtRandom(seed), Array(8).fill(WEEK))).toEqual(atOnce);
    expect(await after(await hurtAtRandom(seed), uneven)).toEqual(atOnce);
  });

  test("turning the clock back changes nothing, and neither does living those weeks again", async () => {
    const table = await hurtAtRandom(seed);
    const then = await after(table, [3 * WEEK]);
    expect(await after(table, [-5 * WEEK])).toEqual(then);
    expect(await after(table, [WEEK, 4 * WEEK])).toEqual(then);
    expect(await after(table, [5 * WEEK])).toEqual(await after(await hurtAtRandom(seed), [8 * WEEK]));
  });
});

test("what falls due in one long step happens in its order", async () => {
  // 20 hit points last 20 days: long enough for the burns to mend, and not for the nausea.
  const [table, hero] = await ward("Nausea", "Festering Wound", "Flash Burns", { patient: { hp: 20 } });
  await table.passTime(8 * WEEK);
  expect([hero.has("dead"), hero.injuries]).toEqual([true, ["Nausea", "Festering Wound"]]);
});

test("an injury that another brings on dates from then, not from the end of the step", async () => {
  const [table, hero] = await ward("Small Skin Tumors");
  await table.passTime((365 + 182) * DAY);
  expect(hero.injuries).toEqual(["Large Skin Tumors", "Systemic Damage"]);
});

test("weeks of wasting make one line", async () => {
  const [table] = await ward("Festering Wound");
  expect((await table.passTime(2 * WEEK + HOUR)).lines).toEqual(["Wastes away: maximum hit points are now 16"]);
});

test("days spent resting are not counted again when the clock catches up", async () => {
  const [table, hero] = await ward("Festering Wound");
  await rest(table, hero, "full", { days: 4 });
  await table.passTime(0);
  expect([table.now, maximum(hero)]).toEqual([4 * DAY, 26]);
});

test("a clock before the world's first second works like any other", async () => {
  const [table, hero] = await ward();
  await table.passTime(-4 * WEEK);
  await suffer(table, hero, "poison", 14);
  await table.passTime(4 * WEEK - 1);
  expect(hero.injuries).toEqual(["Nausea"]);
  await table.passTime(1);
  expect(hero.injuries).toEqual([]);
});
