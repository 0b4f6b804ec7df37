import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../../src/rules/core/clock.ts";
import { offersOn, usualPicks } from "../../../../src/rules/world/journey/picks.ts";
import { ada } from "../../support/creatures.js";
import { english, refusal } from "../../support/english.js";
import { d20 } from "../../support/script.js";
import { settlement } from "../support.js";
import { hireling, horse, poisonUntil, road, wagon } from "./support.js";

const HILLS = { terrain: "hills" };
const band = (...names) => ({ members: names.map((name) => ada({ name })) });

describe("finding the way", () => {
  test.each([
    [15, { along: 8, astray: 0, halt: "none" }],
    [14, { along: 4, astray: 0, halt: "none" }],
    [11, { along: 4, astray: 0, halt: "none" }],
    [10, { along: 0, astray: 4, halt: "none" }],
    [6, { along: 0, astray: 4, halt: "none" }],
    [5, { along: 0, astray: 4, halt: "lost" }],
  ])("a %i against DC 15", async (die, outcome) => {
    const { leg, state, table } = road({ ...HILLS, directions: "crude" });
    await leg({ Ada: "navigate" }, d20(die));
    expect(state()).toMatchObject(outcome);
    expect(table.now).toBe(10 * HOUR);
  });

  test("miles in the wrong direction are made up first", async () => {
    const { leg, state } = road(HILLS, { astray: 3 });
    await leg({ Ada: "navigate" }, d20(10));
    expect(state()).toMatchObject({ along: 5, astray: 0 });
  });

  test("with nobody at it, passive Survival keeps a road and loses the hills", async () => {
    const [paved, wild] = [road({ path: "road" }), road(HILLS)];
    for (const { leg } of [paved, wild]) await leg({ Ada: "none" });
    expect([paved.state().along, wild.state().halt]).toEqual([20, "lost"]);
  });

  test.each([
    [17, 12],
    [16, 4],
  ])("tracking goes against the quarry's Sneak, which is not shown: %i", async (die, along) => {
    const { leg, state } = road({ directions: "tracks", quarry: 17 });
    const card = await leg({ Ada: "track" }, d20(die));
    expect(state().along).toBe(along);
    expect(card.text).not.toContain("DC 17");
  });

  test("two may share a Focused activity, and the better counts", async () => {
    const { table, open, state } = road(HILLS, band("Ada", "Bo", "Cy"));
    for (const actor of ["Ada", "Bo", "Cy"])
      await table.do("pickTravelActivity", { actor, party: "Party", pick: "navigate" });
    const card = await open({ choices: ["navigate", "navigate"], dice: d20(2, 10) });
    expect(card.steps.find(({ ask }) => ask).ask.fallback).toBe("watch");
    await table.resume(card, { choices: ["other", "none"] });
    expect(state().along).toBe(8);
  });
});

describe("the other activities", () => {
  test.each([
    [20, 12, 0],
    [19, 8, 0],
    [15, 8, 0],
    [14, 8, 1],
    [11, 8, 1],
    [10, 4, 0],
  ])("trailblazing a moor with %i: %i miles, exhaustion %i", async (die, along, exhaustion) => {
    const { leg, state, seats } = road({ terrain: "moor" }, band("Ada", "Bo"));
    await leg({ Ada: "navigate", Bo: "trailblaze" }, d20(15, die));
    expect([state().along, seats[1].exhaustion]).toEqual([along, exhaustion]);
  });

  test("trailblazing lifts no more than 2 of a swamp's 3, and is not for riders", async () => {
    const { leg, state } = road({ terrain: "swamp" }, { members: [ada(), ada({ name: "Bo", str: 20 })] });
    await leg({ Ada: "navigate", Bo: "trailblaze" }, d20(20, 20));
    expect(state().along).toBe(8);
    expect(offersOn(road({}, { gear: [horse()] }).march()).map(({ id }) => id)).not.toContain("trailblaze");
  });

  test.each([
    ["farmland", "Investigation"],
    ["hills", "Survival"],
  ])("a scout in %s rolls %s", async (terrain, skill) => {
    const card = await road({ terrain, path: "road" }).leg({ Ada: "scout" }, d20(10, 10));
    expect(card.text).toContain(`Scout (${skill})`);
  });

  test("a second Exhausting activity in one day costs a level", async () => {
    const { leg, hero } = road({ path: "road" });
    await leg({ Ada: "scout" }, d20(12, 9));
    expect(hero.exhaustion).toBe(0);
    await leg({ Ada: "trailblaze" }, d20(12));
    expect(hero.exhaustion).toBe(1);
  });

  test.each([
    [10, 5, 1],
    [10, 4, 0],
    [9, 15, 1],
    [9, 14, 0],
    [5, 20, 0],
  ])("after a guide's %i against DC 10, a map check of %i", async (guide, die, mapped) => {
    const { leg, state } = road(HILLS, { ...band("Ada", "Bo"), pace: "slow" });
    await leg({ Ada: "navigate", Bo: "map" }, d20(guide, 1, die));
    expect(state()).toMatchObject({ legs: 1, mapped });
  });

  test("Stealth is shared among the whole party", async () => {
    const { leg } = road({ path: "road" }, { ...band("Ada", "Bo", "Cy"), pace: "slow" });
    const card = await leg({ Ada: "sneak", Bo: "sneak", Cy: "none" }, d20(15, 14));
    expect(card.sum("The party's Stealth").total).toBe(9);
  });

  test("a watch takes 8, but not at a fast pace, and the distracted lose 5", async () => {
    const result = (card) => card.steps.find((step) => step.result).result.total;
    expect(result(await road({}).leg({ Ada: "watch" }, d20(7)))).toBe(8);
    expect(result(await road({}, { pace: "fast" }).leg({ Ada: "watch" }, d20(7, 7)))).toBe(7);
    expect((await road({}).leg({ Ada: "watch" }, d20(16))).sum("Best lookout").total).toBe(16);
    expect((await road({}).leg({ Ada: "navigate" }, d20(16))).sum("Best lookout").total).toBe(5);
  });

  test("what is foraged at disadvantage joins the stores", async () => {
    const { leg, company } = road({ path: "road" });
    await leg({ Ada: "forage plants" }, d20(20, 13));
    expect(company.data.items.find(({ system }) => system.kind === "ration").system.quantity).toBe(2);
  });
});

describe("a wagon", () => {
  const carted = (segment) => road(segment, { gear: [horse(), wagon()] });

  test.each([
    [20, 16, false],
    [19, 12, false],
    [6, 12, false],
    [5, 6, true],
  ])("driven with %i against DC 15 goes %i miles", async (die, along, broken) => {
    const members = [ada(), ada({ name: "Bo" })];
    const { leg, state, company } = road(HILLS, { members, gear: [horse(), wagon()] });
    await leg({ Ada: "drive", Bo: "navigate" }, d20(die, 10));
    expect([state().along, company.item("Wagon").system.broken]).toEqual([along, broken]);
  });

  test("breaks on a natural 1, and goes nowhere until a leg's work at DC 15 mends it", async () => {
    const { leg, state, company } = carted({ path: "road" });
    await leg({ Ada: "drive" }, d20(1));
    await leg({ Ada: "mend" }, d20(14));
    expect(state()).toMatchObject({ along: 6, halt: "wheel" });
    await leg({ Ada: "mend" }, d20(15));
    expect([state().along, company.item("Wagon").system.broken]).toEqual([6, false]);
  });

  test("that is being mended leaves room to forage at any pace, and is no forced march", async () => {
    const cart = wagon();
    cart.system.broken = true;
    const { leg, march } = road({}, { gear: [horse(), cart], pace: "fast", hours: 16, marched: 480, setOut: 0 });
    expect(offersOn(march()).find(({ id }) => id === "forage game").edges).toEqual([]);
    expect((await leg({ Ada: "mend" }, d20(2))).text).not.toMatch(/forced march/i);
  });
});

describe("those who have picked nothing", () => {
  const usual = ({ march }) => Object.fromEntries(usualPicks(march(), offersOn(march())));
  const members = () => [ada({ int: 14 }), ada({ name: "Bo", wis: 14 })];

  test.each([
    [{}, () => [], { Ada: "navigate", Bo: "watch" }],
    [{ directions: "tracks" }, () => [], { Ada: "watch", Bo: "track" }],
    [{}, () => [horse(), wagon()], { Ada: "navigate", Bo: "drive" }],
    [{}, () => [horse(), { ...wagon(), system: { ...wagon().system, broken: true } }], { Ada: "mend", Bo: "watch" }],
  ])("do what is needed on %j, the best first", (segment, gear, picks) => {
    expect(usual(road(segment, { members: members(), gear: gear() }))).toEqual(picks);
  });

  test("leave it to one who has, whose last pick is the only one kept", async () => {
    const trip = road({}, { members: members() });
    for (const pick of ["scout", "navigate"])
      await trip.table.do("pickTravelActivity", { actor: "Bo", party: "Party", pick });
    expect([usual(trip), trip.seats[1].system.conditions.length]).toEqual([{ Ada: "watch", Bo: "navigate" }, 1]);
  });
});

test("a pick is the next leg's fallback, and outlasts a leg on which it was not open", async () => {
  const { table, open } = road({ path: "road" }, { hours: 6, seed: 1 });
  const pace = (given) => table.do("setMarch", { actor: "Ada", party: "Party", pace: given });
  await open({ choices: ["other", "sneak"] });
  await pace("fast");
  expect((await open()).text).toContain("Navigate");
  await pace("normal");
  table.now += DAY;
  expect((await open()).text).toContain("Sneak");
});

describe("the day's hours", () => {
  test("the first leg waits for sunrise", async () => {
    const { leg, table } = road({ path: "road", season: "winter" }, { hour: 20 });
    await leg({ Ada: "none" });
    expect(table.now).toBe(DAY + 12 * HOUR);
  });

  test("the wait for sunrise is no time in Cumbersome armor", async () => {
    const { leg, hero } = road(
      { path: "road", directions: "detailed" },
      { hour: 0, members: [ada({ str: 18, gear: ["Chainmail"] })], hours: 10 },
    );
    await leg({ Ada: "none" });
    expect(hero.exhaustion).toBe(0);
    await leg({ Ada: "none" }, d20(20, 20));
    expect(hero.exhaustion).toBe(1);
  });

  test("a leg runs out what was poisonUntil, and settles the party's accounts", async () => {
    const { table, leg, hero } = road({ path: "road" }, { gear: [hireling(9)] });
    await poisonUntil(table, 9);
    expect((await leg({ Ada: "none" })).text).toContain("Porter");
    expect(hero.has("poisoned")).toBe(false);
  });

  test("a party that cannot act has no lookout", async () => {
    const { table, open, hero } = road({ path: "road", directions: "detailed" });
    await table.switchOn(hero, "stunned");
    expect((await open()).text).not.toContain("lookout");
  });

  test("the hours after sunset are slower", async () => {
    const { leg, state } = road({ path: "road" }, { hour: 15 });
    await leg({ Ada: "none" });
    expect(state().along).toBe(3 * 5 + 4);
  });

  test.each([
    ["normal", [9, 10], 0],
    ["normal", [8, 9], 2],
    ["slow", [4, 4], 1],
    ["fast", [14, 14], 1],
  ])("hours 9 and 10 at a %s pace, with +2 and dice %j", async (pace, dice, exhaustion) => {
    const { leg, hero } = road({ path: "road" }, { pace, hours: 10 });
    await leg({ Ada: "none" });
    await leg({ Ada: "none" }, d20(...dice));
    expect(hero.exhaustion).toBe(exhaustion);
  });

  test("a rider's forced march falls on the mount", async () => {
    const { leg, hero, company } = road({ path: "road" }, { hours: 9, gear: [horse()] });
    await leg({ Ada: "none" });
    await leg({ Ada: "none" }, d20(10));
    expect([hero.exhaustion, company.item("Horse").system.exhaustion]).toEqual([0, 1]);
  });
});

describe("the route", () => {
  test("a leg goes on into the next segment at that one's speed", async () => {
    const { leg, state } = road([{ path: "road", miles: 10 }, HILLS]);
    await leg({ Ada: "none" });
    expect(state()).toMatchObject({ passed: 1, along: 4 });
  });

  test("a planned stop halts the party once, and its words stay off the card", async () => {
    const { leg, state, table } = road({ path: "road", stop: "Trolls", stopAt: 5 });
    const card = await leg({ Ada: "none" });
    expect(state()).toMatchObject({ along: 5, marched: 60, halt: "stop", reached: "Trolls" });
    expect(table.now).toBe(7 * HOUR);
    expect(JSON.stringify(card.notes)).not.toContain("Trolls");
    await leg({ Ada: "none" });
    expect(state()).toMatchObject({ along: 25, halt: "none", reached: "" });
  });

  test("a stop is neither overshot nor reached by rounding", async () => {
    const slow = { terrain: "swamp", path: "road", stop: "Trolls" };
    const fast = road({ ...slow, stopAt: 1.1 }, { gear: [horse()], pace: "fast" });
    await fast.leg({ Ada: "none" });
    expect([fast.state().along, fast.state().log[0].miles]).toEqual([1.1, 1.1]);
    const near = road({ ...slow, stopAt: 2 }, { along: 0.3, hours: 1, marched: 40, setOut: 0 });
    await near.leg({ Ada: "none" });
    expect(near.state()).toMatchObject({ along: 1.9, halt: "none" });
  });

  test("the party leaves one settlement and arrives in another", async () => {
    const gear = [settlement("Ford"), settlement("Keep", { here: false })];
    const { leg, company, now } = road({ path: "road", miles: 25, settlement: "Keep" }, { gear });
    const where = () => ["Ford", "Keep"].filter((name) => company.item(name).system.here);
    await leg({ Ada: "none" });
    expect(where()).toEqual([]);
    expect((await leg({ Ada: "none" })).text).toContain("The journey is at its end.");
    expect([where(), now().stint]).toEqual([["Keep"], "night"]);
  });
});

describe("a leg's card", () => {
  test("is undone exactly", async () => {
    const { table, open } = road(HILLS, { hours: 16, marched: 480, setOut: 0, seed: 3, ...band("Ada", "Bo") });
    const before = table.snapshot();
    await table.undo(await open());
    expect([table.snapshot(), table.now]).toEqual([before, 6 * HOUR]);
  });

  test("plays the leg again when a roll is made anew for Inspiration", async () => {
    const { table, leg, state } = road(HILLS);
    table.party.inspiration = 1;
    const card = await leg({ Ada: "navigate" }, d20(2));
    const [{ label }] = card.steps.flatMap(({ twists = [] }) => twists);
    await table.twist(card, english(label), { dice: d20(18) });
    expect(state()).toMatchObject({ along: 8, astray: 0, marched: 240, halt: "none" });
    expect(table.now).toBe(10 * HOUR);
  });

  test("is begun once, and one left open gives way to the next", async () => {
    const { table, now, open, leg, state } = road({ path: "road" });
    const { turn } = now();
    const first = await open();
    expect(await refusal(table.do("travelLeg", turn))).toBe("The journey has moved on since then.");
    await leg({ Ada: "none" });
    await table.resume(first);
    expect(first.waiting).toEqual([]);
    expect(state().along).toBe(20);
  });

  test("is refused in combat, with somebody dying, after the day's hours and with the rule off", async () => {
    const fighting = road({});
    fighting.table.startCombat([fighting.hero]);
    expect(await refusal(fighting.open)).toBe("Not now: Ada is in combat.");
    const dying = road({}, { seed: 1 });
    await dying.table.damage(dying.hero, 30, "psychic");
    expect(await refusal(dying.open)).toBe("Not now: Ada is dying.");
    expect(await refusal(road({}, { marched: 480, setOut: 0 }).open)).toBe("Not now: the party must make camp first.");
    expect(await refusal(road({}, { rules: { "realistic-travel": false } }).open)).toContain("Realistic Travel");
    expect(await refusal(road({}, { members: [] }).open)).toBe("Not now: the party has no living member.");
    expect(await refusal(road([]).open)).toBe("The party has no route yet.");
  });

  test("orders come from members, and only such as the rules have", async () => {
    const { table, state } = road({}, { pace: "fast" });
    table.add(ada({ name: "Spy" }));
    const order = (more, kind = "setMarch") => table.do(kind, { actor: "Ada", party: "Party", ...more });
    expect(await refusal(order({ pick: "sneak" }, "pickTravelActivity"))).toContain("Travel activity");
    expect(await refusal(order({ pace: "exploring" }))).toContain("Pace");
    expect(await refusal(order({ hours: 17 }))).toContain("hours");
    expect(await refusal(order({ actor: "Spy", hours: 6 }))).toContain("Spy");
    await order({ hours: 6 });
    expect(state()).toMatchObject({ pace: "fast", hours: 6 });
  });
});

test.each([
  [{ path: "trail", directions: "detailed" }, false],
  [{ path: "trail", directions: "detailed", weather: "fog" }, true],
  [{ path: "trail" }, true],
])("on %j, somebody has to navigate: %s", async (segment, navigates) => {
  const trip = road(segment);
  expect(offersOn(trip.march()).some(({ id }) => id === "navigate")).toBe(navigates);
  const card = await trip.open({ choices: [navigates ? "navigate" : "watch"], dice: d20(10) });
  expect([card.waiting, trip.state().along]).toEqual([[], 12]);
});

test("a leg's last roll waits for a fight that has begun since", async () => {
  const trip = road({});
  const card = await trip.open({ choices: ["navigate"] });
  trip.table.startCombat();
  await expect(trip.table.resume(card, { dice: d20(10) })).rejects.toThrow("cannotTravel");
  await trip.table.endCombat();
  await trip.table.resume(card, { dice: d20(10) });
  expect(trip.state().along).toBe(12);
});

test.each([
  ["a slow pace adds 5", { pace: "slow" }, [d20(4)], [0, undefined]],
  ["a fast pace takes 5", { pace: "fast" }, [d20(13)], [1, undefined]],
  ["a horse saves for its rider", { gear: [horse()] }, [d20(10)], [0, 1]],
])("in the ninth hour, spent on finding another campsite, %s", async (_, state, saves, exhaustion) => {
  const trip = road({}, { ...state, hour: 14, setOut: 6 * 3600, marched: 420 });
  await trip.camp({ dice: [d20(2), ...saves], choices: ["moveOn"] });
  expect([trip.hero.exhaustion, state.gear && trip.company.item("Horse").system.exhaustion]).toEqual(exhaustion);
});

test("a card tells two horses of one name apart", async () => {
  const trip = road({}, { gear: [horse(), { ...horse(), _id: "second" }], hours: 9, marched: 480, setOut: 0, hour: 8 });
  const card = await trip.leg({ Ada: "none" }, d20(20, 2));
  expect(card.lines).toContain("Horse 2 is at exhaustion 1");
});
