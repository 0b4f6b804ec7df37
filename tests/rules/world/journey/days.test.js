import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../../src/rules/core/clock.ts";
import { isRunningOut } from "../../../../src/rules/world/journey/days.ts";
import { LOG_ENTRIES } from "../../../../src/rules/world/journey/route.ts";
import { ada } from "../../support/creatures.js";
import { refusal } from "../../support/english.js";
import { d20 } from "../../support/script.js";
import { settlement } from "../support.js";
import { hireling, road, stores } from "./support.js";

const ROAD = { path: "road", miles: 1000, directions: "detailed" };
const HALE = { sickness: false };
const EVENING = { marched: 480, setOut: 6 * HOUR, hour: 14 };

describe("the night", () => {
  test("follows the camp, eats, heals, ends at sunrise, and is undone exactly", async () => {
    const members = [ada({ hurtTo: 10 })];
    const { table, camp, night, state, hero, company } = road(ROAD, { ...EVENING, members, gear: stores(5), seed: 1 });
    expect(await refusal(night)).toBe("Not now: the party must make camp first.");
    const before = table.snapshot();
    const cards = [await camp(), await night()];
    expect([table.now, state().day, state().marched]).toEqual([DAY + 6 * HOUR, 2, 0]);
    expect(company.item("rations").system.quantity).toBe(4);
    expect(hero.hp).toBeGreaterThan(10);
    for (const card of cards.toReversed()) await table.undo(card);
    expect([table.snapshot(), table.now]).toEqual([before, 14 * HOUR]);
  });

  test("has a site that is sought by the last leg's scout", async () => {
    const members = [ada(), ada({ name: "Bo" })];
    const { leg, camp, table } = road(ROAD, { members });
    await leg({ Ada: "none", Bo: "scout" }, d20(10, 10));
    const asked = (await camp()).steps.flatMap(({ ask }) => ask?.actor ?? []);
    expect([asked, table.now]).toEqual([["Bo"], 10 * HOUR]);
  });

  test("is a ninth hour's march away, at the day's pace, when nobody scouted", async () => {
    const { camp, hero } = road(ROAD, { ...EVENING, pace: "fast" });
    await camp({ dice: d20(13) });
    expect(hero.exhaustion).toBe(1);
  });

  test("keeps the Hit Dice when told to, and needs no camp in a settlement", async () => {
    const more = { ...EVENING, members: [ada({ hurtTo: 10, exhaustion: 1 })], mends: false, seed: 1, rules: HALE };
    const { camp, night, hero } = road(ROAD, { ...more, gear: [...stores(5), settlement("Ford")] });
    expect(await refusal(camp)).toContain("Not now");
    expect(await refusal(road(ROAD, { gear: [settlement("Ford")] }).camp)).toBe("Not now: no camp is needed here.");
    await night();
    expect([hero.hp, hero.exhaustion]).toEqual([10, 0]);
  });

  test("lifts no exhaustion from one who went hungry", async () => {
    const more = { ...EVENING, members: [ada({ exhaustion: 1 })], seed: 1, rules: HALE };
    const { night, hero } = road(ROAD, { ...more, gear: [settlement("Ford")] });
    await night();
    expect(hero.exhaustion).toBe(1);
  });

  test("lasts eight hours after a late march", async () => {
    const rules = { "making-camp": false };
    const { table, night } = road(ROAD, { ...EVENING, hour: 23, gear: stores(5), seed: 1, rules });
    await night();
    expect(table.now).toBe(DAY + 7 * HOUR);
  });

  test("begins after the search for a site, ends the camp and the day, and settles the party's accounts", async () => {
    const late = { ...EVENING, hour: 23, gear: [...stores(5), hireling(24)], seed: 1, rules: HALE };
    const { table, camp, night, company } = road(ROAD, late);
    await camp();
    expect((await night()).text).toContain("Porter");
    expect([table.now, company.system.conditions]).toEqual([DAY + 8 * HOUR, []]);
  });

  test("is the last thing owed at the route's end", () => {
    const stint = (more) => road(ROAD, { passed: 1, ...more }).now().stint;
    expect([stint({ setOut: 0 }), stint({})]).toEqual(["camp", "done"]);
  });

  test("is not owed after a long stay", () => {
    expect(road(ROAD, { ...EVENING, hour: 6 + 24 * 30 }).now()).toMatchObject({ stint: "leg", turn: { day: 2 } });
  });
});

test("a winter's march that ends at sunset finds its campsite by daylight", async () => {
  const trip = road({ ...ROAD, season: "winter", directions: "detailed" }, { hour: 8 });
  for (const die of [10, 10]) await trip.leg({ Ada: "watch" }, d20(die));
  expect([trip.table.now, (await trip.camp()).waiting]).toEqual([16 * HOUR, ["Find a campsite (Perception)"]]);
});

test.each([
  [15.9, false],
  [16.1, true],
])("a leg of four hours from %d o'clock is in the dark: %s", (hour, dark) => {
  expect(road(ROAD, { hour }).march().dark).toBe(dark);
});

test.each([
  [1, 2, true],
  [2, 1, true],
  [2, 2, false],
])("with food for %i days and water for %i, stores are running out: %s", (food, water, isLow) => {
  const { table, now } = road(ROAD, { gear: [stores(food)[0], stores(water)[1]] });
  expect(isRunningOut(table.stage, now().party, now().segment)).toBe(isLow);
});

describe("an uneventful day", () => {
  const trip = (segment, more) => road({ ...ROAD, ...segment }, { gear: stores(9), seed: 2, rules: HALE, ...more });

  test("is one card, from sunrise to sunrise, which is played once and undone exactly", async () => {
    const { table, day, now, state } = trip();
    const [before, { turn }] = [table.snapshot(), now()];
    const card = await day();
    expect(state()).toMatchObject({ along: 40, day: 2, halt: "none" });
    expect([table.now, card.records.length, card.sum("Miles an hour").total]).toEqual([DAY + 6 * HOUR, 1, 5]);
    expect(await refusal(table.do("travelDay", turn))).toBe("The journey has moved on since then.");
    await table.undo(card);
    expect([table.snapshot(), table.now]).toEqual([before, 6 * HOUR]);
  });

  test.each([
    ["stop", { stop: "Trolls", stopAt: 25 }, {}, 1],
    ["lost", { path: "wild", terrain: "swamp" }, { members: [ada({ wis: 1, int: 1 })], pace: "fast", seed: 1 }, 1],
    ["stores", {}, { gear: stores(2) }, 2],
    ["health", {}, { members: [ada({ con: 6 })], hours: 12, pace: "fast" }, 2],
  ])("halts for %s", async (halt, segment, more, day) => {
    const journey = trip(segment, more);
    await journey.day();
    expect(journey.state()).toMatchObject({ halt, day });
  });

  test("halts on arrival", async () => {
    const { table, day, state } = trip({ miles: 25 });
    await day();
    expect([state().passed, table.now]).toEqual([1, 11 * HOUR]);
  });

  test("leaves a log of a set length", async () => {
    const { day, state } = trip({}, { rules: { ...HALE, starvation: false, dehydration: false }, gear: stores(20) });
    for (let count = 0; count < 14; count++) await day();
    expect(state().log).toHaveLength(LOG_ENTRIES);
    expect(state().log.at(-1)).toMatchObject({ day: 14, say: "night" });
  });
});
