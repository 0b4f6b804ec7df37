import { describe, expect, test } from "vitest";
import { HOUR } from "../../../../src/rules/core/clock.ts";
import { dcsOf, marchingUnder, speedOn } from "../../../../src/rules/world/journey/going.ts";
import { offersOn } from "../../../../src/rules/world/journey/picks.ts";
import { ada, item } from "../../support/creatures.js";
import { refusal } from "../../support/english.js";
import { d6, d12, d20 } from "../../support/script.js";
import { horse, poisonUntil, road, stores } from "./support.js";

const under = (id) => (segment, more) => road(segment, { ...more, rules: { [id]: true, ...more?.rules } });
const watchOf = ({ march }) => 4 * speedOn(march()).total;
/** It asks for Strength 13. */
const mailed = (more) => [ada({ str: 18, gear: [item("Chainmail", { equipped: true })], ...more })];

describe("travel-pace", () => {
  const hexes = under("travel-pace");

  test("a hex is 3 miles", () => {
    expect(marchingUnder(hexes({}).table.rules).hex).toBe(3);
  });

  test("miles in a watch, on foot and with an hour's gallop", () => {
    const paces = ["fast", "normal", "slow", "exploring"];
    expect(paces.map((pace) => watchOf(hexes({}, { pace })))).toEqual([18, 12, 8, 6]);
    const nag = horse();
    nag.system.speed = 3;
    expect(paces.map((pace) => watchOf(hexes({}, { pace, gear: [nag] })))).toEqual([22.5, 18, 8, 6]);
  });

  test("the slowest sets the speed, and only a slow party sneaks", () => {
    const members = [ada(), ada({ name: "Bo", system: { attributes: { movement: { walk: 25 } } } })];
    expect(watchOf(hexes({}, { members }))).toBe(10);
    const sneaks = (pace) => offersOn(hexes({}, { pace }).march()).some(({ id }) => id === "sneak");
    expect(["normal", "slow", "exploring"].map(sneaks)).toEqual([false, true, false]);
  });

  test("only a slow or exploring party forages, and an exploring one keeps the best watch", () => {
    const offers = ["fast", "normal", "slow", "exploring"].map((pace) => offersOn(hexes({}, { pace }).march()));
    expect(offers.map((all) => all.some(({ id }) => id.startsWith("forage")))).toEqual([false, false, true, true]);
    expect(offers.map((all) => all.find(({ id }) => id === "watch").edges[0]?.sign ?? 0)).toEqual([-1, 0, 0, 1]);
  });

  test.each([
    ["fast", { navigate: -1, watch: -1 }],
    ["slow", { navigate: 1 }],
    ["exploring", { navigate: 1, track: 1, watch: 1, "forage game": 1 }],
  ])("a %s pace gives %j", (pace, signs) => {
    const offers = offersOn(hexes({}, { pace }).march());
    for (const [id, sign] of Object.entries(signs))
      expect(offers.find((offer) => offer.id === id).edges).toMatchObject([{ sign }]);
  });

  test("riders go by their mounts, and do not tire", async () => {
    const { leg, hero, state } = hexes({ path: "trail", directions: "detailed" }, { pace: "fast", gear: [horse()] });
    await leg({ Ada: "none" });
    expect([state().along, hero.exhaustion]).toEqual([60, 0]);
  });

  test("a forced march is a check, to which a proficient save adds nothing", async () => {
    const ninth = { pace: "slow", hours: 9, marched: 480, setOut: 0, members: [ada({ saves: ["con"] })] };
    const total = async (trip) => (await trip.leg({ Ada: "none" }, d20(10))).sum("Forced march").total;
    expect([await total(hexes({ path: "road" }, ninth)), await total(road({ path: "road" }, ninth))]).toEqual([12, 19]);
  });

  test.each([
    ["fast", 2],
    ["normal", 1],
    ["slow", 0],
  ])("two watches at a %s pace cost %i exhaustion", async (pace, exhaustion) => {
    const { leg, hero } = hexes({ path: "road" }, { pace });
    for (let watch = 0; watch < 2; watch++) await leg({ Ada: "none" });
    expect(hero.exhaustion).toBe(exhaustion);
  });

  test.each([
    ["exploring", 15],
    ["slow", 15],
    ["normal", 20],
    ["fast", 25],
  ])("after a %s pace, a night gives rest on Survival %i", async (pace, dc) => {
    const exhaustionAfter = async (die) => {
      const rules = { "making-camp": false, sickness: false };
      const more = {
        pace,
        rules,
        members: [ada({ wis: 20, exhaustion: 1 })],
        gear: stores(3),
        marched: 480,
        setOut: 0,
      };
      const { night, hero } = hexes({}, more);
      const card = await night({ dice: d20(die) });
      return [hero.exhaustion, card.text.includes("no shelter")];
    };
    expect([await exhaustionAfter(dc - 6), await exhaustionAfter(dc - 5)]).toEqual([
      [1, true],
      [0, false],
    ]);
  });

  test("a night with no shelter still runs out what was timed", async () => {
    const rules = { "making-camp": false, sickness: false };
    const { table, night, hero } = hexes({}, { rules, gear: stores(3), marched: 480, setOut: 0 });
    await poisonUntil(table, 7);
    await night({ dice: d20(1, 1), settle: false });
    expect(hero.has("poisoned")).toBe(false);
  });
});

describe("terrain", () => {
  const hexes = under("terrain");

  test("the source's corners", () => {
    expect(watchOf(hexes({ terrain: "swamp", path: "road" }))).toBe(12);
    expect(watchOf(hexes({ terrain: "mountain", path: "road" }))).toBe(9);
    expect(watchOf(hexes({ terrain: "jungle" }))).toBe(3);
    expect(dcsOf(hexes({ terrain: "heavyForest" }).march()).navigation.total).toBe(18 + 2);
  });

  test.each([
    ["grassland", 1, 0.75],
    ["hills", 1, 0.5],
    ["moor", 0.75, 0.5],
    ["swamp", 0.5, 0.25],
  ])("%s is ×%d by trail and ×%d trackless", (terrain, ...factors) => {
    expect(["trail", "wild"].map((path) => watchOf(hexes({ terrain, path })) / 12)).toEqual(factors);
    expect(dcsOf(hexes({ terrain, path: "trail" }).march()).terrain.total).toBe(5);
  });

  test("a trail cannot be missed", async () => {
    const { leg, state } = hexes({ path: "trail", directions: "obscure" });
    await leg({ Ada: "none" });
    expect(state().along).toBe(12);
  });
});

describe("travel-conditions", () => {
  const hexes = under("travel-conditions");

  test("weather and rivers multiply the speed", () => {
    const segments = [
      { weather: "hot" },
      { weather: "storm" },
      { water: "river" },
      { weather: "fog" },
      { weather: "snow" },
    ];
    expect(segments.map((segment) => watchOf(hexes(segment)))).toEqual([9, 9, 9, 6, 6]);
    expect(
      [{ weather: "cold" }, { weather: "snow", water: "river" }].map((segment) => watchOf(hexes(segment))),
    ).toEqual([9, 4.5]);
  });

  test("darkness halves it and hinders the guide, and so does a led horse slow it", () => {
    const dusk = hexes({}, { hour: 17 });
    expect([watchOf(dusk), offersOn(dusk.march())[0]]).toMatchObject([6, { id: "navigate", edges: [{ sign: -1 }] }]);
    expect(watchOf(hexes({}, { members: [ada(), ada({ name: "Bo" })], gear: [horse()] }))).toBe(9);
  });

  test.each([
    ["Aketon", 5],
    ["Full Plate", 10],
  ])("a watch in %s is DC %i", async (name, dc) => {
    const { leg } = hexes({ path: "road" }, { members: mailed({ gear: [name] }) });
    expect((await leg({ Ada: "none" }, d20(20))).text).toContain(`DC ${dc}`);
  });

  test.each([
    [1, 0, 4],
    [2, 4, 0],
    [5, 4, 0],
    [6, 8, 0],
    [7, 8, 0],
    [8, 4, 0],
    [11, 4, 0],
    [12, 0, 4],
  ])("a lost party veers on %i", async (veer, along, astray) => {
    const { leg, state } = hexes({ terrain: "hills" });
    const { notes } = await leg({ Ada: "navigate" }, d20(9), d12(veer));
    expect(notes.find(({ text }) => text?.key?.startsWith("journey.veers")).total).toBe(veer);
    expect(state()).toMatchObject({ veer, along, astray, halt: "lost" });
  });

  test.each([
    ["Chain Shirt", 0, "normal"],
    ["Chain Shirt", 1, "fast"],
    ["Full Plate", 1, "normal"],
  ])("in %s +%i the best pace is %s", (name, magicBonus, pace) => {
    const members = mailed({ gear: [item(name, { equipped: true, magicBonus })] });
    expect(hexes({}, { members, pace: "fast" }).march().pace).toBe(pace);
  });

  test.each([
    ["Gambeson", 5],
    ["Chain Shirt", 8],
    ["Chainmail", 10],
  ])("a watch's march in a %s is DC %i", async (name, dc) => {
    const members = mailed({ gear: [item(name, { equipped: true })] });
    const card = await hexes({ path: "road" }, { members }).leg({ Ada: "none" }, d20(20));
    expect(card.text).toContain(`Marching in armor: succeeds against DC ${dc}`);
  });

  test("it keeps that direction until a check succeeds", async () => {
    const { leg, state } = hexes({ terrain: "hills" }, { veer: 12 });
    await leg({ Ada: "navigate" }, d20(9));
    await leg({ Ada: "navigate" }, d20(10));
    expect(state()).toMatchObject({ veer: 0, along: 4, astray: 0 });
  });

  test.each([
    ["grassland", 8, 0],
    ["grassland", 7, 1],
    ["tundra", 13, 0],
    ["tundra", 12, 1],
  ])("a watch in mail in %s, on a %i, and never at a fast pace", async (terrain, die, exhaustion) => {
    const { leg, hero, march } = hexes({ terrain, path: "road" }, { members: mailed(), pace: "fast" });
    await leg({ Ada: "none" }, d20(die));
    expect([march().pace, hero.exhaustion]).toEqual(["normal", exhaustion]);
  });
});

test.each([
  ["normal", d12(1), "encounter"],
  ["normal", d12(2), "none"],
  ["fast", d12(1), "encounter"],
  ["slow", { faces: 24, result: 1 }, "encounter"],
  ["exploring", d6(1), "encounter"],
])("encounters at a %s pace", async (pace, die, halt) => {
  const { leg, state } = road({ path: "road" }, { pace, rules: { encounters: true, "travel-pace": true } });
  await leg({ Ada: "none" }, die);
  expect([state().halt, state().log.at(-1).say]).toEqual([halt, halt === "none" ? "true" : halt]);
});

describe("armour-exertion", () => {
  const armored = under("armour-exertion");

  test("a march asks 1 above the armor's Strength, and 1 more for each two hours", () => {
    const pace = (con, marched) => armored({}, { members: mailed({ con }), marched }).march().pace;
    expect([pace(14, 0), pace(13, 0), pace(16, 240), pace(15, 240)]).toEqual(["normal", "slow", "normal", "slow"]);
  });

  test("the card says who holds the party back", async () => {
    const card = await armored({}, { members: mailed({ con: 13 }) }).open();
    expect(card.text).toContain(
      "Slow pace at most: Ada needs Strength and Constitution 14 to go faster in that armor.",
    );
  });

  test("heat costs a level every three hours", async () => {
    for (const [con, exhaustion] of [
      [13, 1],
      [14, 0],
    ]) {
      const { leg, hero, table } = armored({ weather: "hot", path: "road" }, { members: mailed({ con }) });
      await leg({ Ada: "none" });
      expect([hero.exhaustion, table.now]).toEqual([exhaustion, 10 * HOUR]);
    }
  });

  test.each([
    [5, 0],
    [6, 1],
  ])("the first leg of %i hours a day in the heat costs %i", async (hours, exhaustion) => {
    const { leg, hero } = armored({ weather: "hot", path: "road" }, { members: mailed({ con: 13 }), hours });
    await leg({ Ada: "none" });
    expect(hero.exhaustion).toBe(exhaustion);
  });

  test("an uneventful day ends where the party can wade no farther", async () => {
    const route = [{ path: "road", miles: 20, directions: "detailed" }, { terrain: "swamp" }];
    const { day, state } = armored(route, { members: mailed({ str: 15 }), seed: 1 });
    await day();
    expect(state()).toMatchObject({ passed: 1, along: 0, day: 1 });
  });

  test("a swamp asks 3 above", async () => {
    const wade = (str) => armored({ terrain: "swamp" }, { members: mailed({ str }) }).open();
    expect(await refusal(wade(15))).toBe("Not now: Ada needs Strength 16 to cross a swamp in that armor.");
    expect((await wade(16)).waiting).toEqual(["Travel activity"]);
  });
});

describe("all of them together", () => {
  const rules = { "travel-pace": true, "travel-conditions": true, "armour-exertion": true };
  const HOT = { path: "road", weather: "hot", miles: 500 };

  test("each take their own toll of a walker", async () => {
    const { leg, hero } = road(HOT, { rules, members: mailed({ con: 18 }), marched: 240, setOut: 0 });
    await leg({ Ada: "none" }, d20(1));
    expect(hero.exhaustion).toBe(2);
  });

  test("ask nothing of a rider in armor", async () => {
    const { leg, hero, march } = road(
      { path: "road" },
      { rules, members: mailed({ con: 10 }), gear: [horse()], pace: "fast" },
    );
    await leg({ Ada: "none" });
    expect([march().pace, hero.exhaustion]).toEqual(["fast", 0]);
  });
});
