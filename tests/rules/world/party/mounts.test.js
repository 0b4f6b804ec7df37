import { describe, expect, it } from "vitest";
import { breakWheel, mendWheel, strainMounts } from "../../../../src/rules/world/party/mount-hardship.ts";
import { loadUp, rideOf } from "../../../../src/rules/world/party/mounts.ts";
import { daysOfSupplies } from "../../../../src/rules/world/party/supplies.ts";
import { creature, d20, item } from "../../support/index.js";
import { toneOf } from "../journey/support.js";
import { playOn } from "../support.js";
import { countOf, endDay, mount, onTheRoad, stock } from "./support.js";

const riders = (count) => Array.from({ length: count }, (_, index) => creature(`Rider ${index}`));
const ride = ({ stage }) => rideOf(stage, stage.find("Party"));
const rideWith = (count, gear, options) => ride(onTheRoad(riders(count), gear, options)[0]);
const onParty = (table, act, options) => playOn(table, (play) => act(play, play.creature("Party")), options);

it.each([
  ["Pony", 50, 5, 18, 225],
  ["Mastiff", 25, 4, 12, 195],
  ["Musk Ox", 30, 4, 15, 700],
  ["Donkey", 8, 5, 18, 420],
  ["Riding Horse", 75, 8, 30, 480],
  ["War Horse", 400, 8, 30, 540],
  ["Draft Horse", 50, 6, 25, 540],
  ["Mammoth", 200, 4, 15, 1500],
  ["Camel", 50, 4, 15, 480],
  ["Carriage", 100, 4, 15, 1500],
  ["Cart or Wagon", 15, 4, 12, 480],
])("the compendium's %s has the book's figures", (name, value, speed, miles, capacity) => {
  expect(item(name).system).toMatchObject({ price: { value, denomination: "gp" }, speed, miles, capacity });
});

it.each([
  ["Hay and Barley", "herbivore", 5, 10],
  ["Kitchen Scraps", "omnivore", 10, 5],
  ["Offal", "carnivore", 25, 3],
])("%s feeds a %s for %i cp and weighs %i lb", (name, diet, value, weight) => {
  expect(item(name).system).toMatchObject({ kind: "feed", diet, price: { value, denomination: "cp" }, weight });
});

describe("riding", () => {
  it("needs a seat for everybody, and goes at the pace of the slowest", () => {
    const gear = [mount("Riding Horse"), mount("Donkey")];
    expect(rideWith(2, gear)).toMatchObject({ allRide: true, speed: 5, maxMiles: 18, wagon: false });
    expect(rideWith(3, gear).allRide).toBe(false);
    expect(rideWith(2, gear, { rules: { "mounted-travel": false } })).toMatchObject({ allRide: false, speed: 0 });
  });

  it.each([
    [75, true],
    [76, false],
  ])("a pony with a 150 lb rider and %i lb of stores: %s", (pounds, allRide) => {
    expect(rideWith(1, [mount("Pony"), stock("water", pounds)]).allRide).toBe(allRide);
  });

  it.each([
    [1, 8],
    [2, 4],
    [5, 0],
  ])("at exhaustion %i is %i miles an hour", (exhaustion, speed) => {
    expect(rideWith(1, [mount("Riding Horse", { exhaustion })]).speed).toBe(speed);
  });
});

describe("a load", () => {
  const loaded = (members, gear) => {
    const [{ stage }] = onTheRoad(members, gear);
    return loadUp(stage, stage.find("Party"));
  };

  it.each([
    ["tiny", 8],
    ["sm", 40],
    ["med", 150],
    ["lg", 600],
    ["huge", 4000],
    ["grg", 32_000],
  ])("of a %s rider is %i lb", (size, pounds) => {
    const rider = creature("Rider", { system: { traits: { size } } });
    expect(loaded([rider], [mount("Mammoth", { capacity: 50_000 })]).carriers[0].pounds).toBe(pounds);
  });

  it("of stores goes on until there is no room, at 2 lb to a ration", () => {
    expect(loaded([], [mount("Pony"), stock("rations", 120)])).toMatchObject({
      carriers: [{ pounds: 225 }],
      unborne: 15,
    });
  });
});

describe("a vehicle", () => {
  it("is slowed by a tired animal", () => {
    expect(rideWith(1, [mount("Cart or Wagon"), mount("Donkey", { exhaustion: 2 })]).speed).toBe(2.5);
  });

  it.each([
    ["Mastiff", 375],
    ["Pony", 525],
    ["Draft Horse", 1500],
  ])("behind a %s holds %i lb", (name, capacity) => {
    const [{ stage }] = onTheRoad([], [mount("Carriage"), mount(name)]);
    expect(loadUp(stage, stage.find("Party")).carriers.map((carrier) => carrier.capacity)).toEqual([capacity]);
  });

  it("needs an animal", () => {
    expect(rideWith(3, [mount("Cart or Wagon")])).toMatchObject({ allRide: false, wagon: false });
    const drawn = rideWith(3, [mount("Cart or Wagon"), mount("Donkey")]);
    expect(drawn).toMatchObject({ allRide: true, speed: 4, maxMiles: 12, wagon: true, broken: false });
  });

  it("goes nowhere from a broken wheel to its mending", async () => {
    const [table] = onTheRoad(riders(1), [mount("Cart or Wagon"), mount("Donkey")]);
    const broke = await onParty(table, breakWheel);
    expect([toneOf(broke, "Cart or Wagon: a wheel breaks"), broke.steps[0].changes[0].reason]).toEqual([
      "bad",
      "broke",
    ]);
    expect((await onParty(table, breakWheel)).lines).toEqual([]);
    expect(ride(table)).toMatchObject({ allRide: false, riders: [], wagon: true, broken: true });
    await onParty(table, mendWheel);
    expect(ride(table)).toMatchObject({ allRide: true, broken: false });
  });
});

it("a forced march tires those that fail, with disadvantage in harness or armor", async () => {
  const gear = [mount("Cart or Wagon"), mount("Donkey"), mount("Riding Horse"), mount("War Horse", { barded: true })];
  const [table, party] = onTheRoad(riders(1), gear);
  const before = table.snapshot();
  const strain = (play, own) => strainMounts(play, own, 11, "hour");
  const cards = await onParty(table, strain, { dice: [d20(20, 9), d20(10), d20(9, 20)] });
  expect(party.data.items.map(({ system }) => system.exhaustion)).toEqual([0, 1, 0, 1]);
  expect(toneOf(cards, "Riding Horse, forced march: succeeds against DC 11")).toBe("good");
  await table.undo(cards);
  expect(table.snapshot()).toEqual(before);
});

it.each([
  [2, d20(1), "Donkey 2 is at exhaustion 3"],
  [3, d20(1, 20), "Donkey 2 is at exhaustion 4"],
  [5, d20(1, 20), "Donkey 2 dies of exhaustion"],
])("a forced march at exhaustion %i", async (exhaustion, dice, line) => {
  const [table] = onTheRoad([], [mount("Donkey"), mount("Donkey", { exhaustion })]);
  const card = await onParty(table, (play, own) => strainMounts(play, own, 11, "hour"), { dice: [d20(20), dice] });
  expect(card.lines).toContain(line);
});

it("feed lasts as long as that of the diet which has least", () => {
  const gear = [mount("Pony"), mount("Donkey"), mount("Mastiff"), stock("herbivore", 7), stock("carnivore", 5)];
  const [{ stage }] = onTheRoad([], gear);
  expect(daysOfSupplies(stage, stage.find("Party")).feed).toBe(3);
});

describe("an animal's night", () => {
  it("uses its own kind of feed, and lifts a level of exhaustion", async () => {
    const [table, party] = onTheRoad(
      [],
      [mount("Mastiff", { exhaustion: 1 }), stock("herbivore", 2), stock("carnivore", 2)],
    );
    await endDay(table);
    expect([countOf(party, "Hay and Barley"), countOf(party, "Offal")]).toEqual([2, 1]);
    expect(party.item("Mastiff").system.exhaustion).toBe(0);
  });

  it("brings exhaustion from the third day that it finds nothing", async () => {
    const [table, party] = onTheRoad([], [mount("Donkey")]);
    const states = [];
    for (const roll of [11, 11, 11, 12]) {
      const { text } = await endDay(table, { forageDc: 12, dice: [d20(roll)] });
      const { unfed, exhaustion } = party.item("Donkey").system;
      expect(text.includes(`Donkey goes hungry (day ${unfed})`)).toBe(unfed > 0);
      states.push([unfed, exhaustion]);
    }
    expect(states).toEqual([
      [1, 0],
      [2, 0],
      [3, 1],
      [0, 0],
    ]);
  });
});
