import { describe, expect, test } from "vitest";
import { HOUR } from "../../../../src/rules/core/clock.ts";
import { blankSegment } from "../../../../src/rules/world/journey/data.ts";
import { dcsOf, speedOn } from "../../../../src/rules/world/journey/going.ts";
import { isDark } from "../../../../src/rules/world/journey/hours.ts";
import { offersOn } from "../../../../src/rules/world/journey/picks.ts";
import { mapGrade, wayBack } from "../../../../src/rules/world/journey/route.ts";
import { blankJourneyData, horse, road, wagon } from "./support.js";

function going(segment, more) {
  const march = road(segment, more).march();
  return [dcsOf(march).navigation.total, speedOn(march).total];
}

describe("the book's tables", () => {
  test.each([
    [["farmland", "grassland"], 5, 4],
    [["wasteland", "rockyDesert", "lightForest", "glacier", "hills"], 10, 3],
    [["sandDesert", "heavyForest", "jungle", "moor", "mountain", "tundra"], 15, 2],
    [["heavyJungle", "swamp", "highMountain"], 20, 1],
  ])("%j: DC %i, and %i miles an hour at a fast pace", (terrains, dc, speed) => {
    for (const terrain of terrains) expect(going({ terrain }, { pace: "fast" })).toEqual([dc, speed]);
  });

  test.each([
    [{}, "slow", 5, 2],
    [{ terrain: "swamp" }, "normal", 20, 0.5],
    [{ terrain: "swamp" }, "slow", 20, 0.5],
    [{ terrain: "swamp", path: "trail" }, "normal", 5, 3],
    [{ terrain: "swamp", path: "road" }, "normal", 5, 5],
    [{ weather: "fog" }, "normal", 8, 3],
    [{ weather: "rain" }, "normal", 8, 3],
    [{ weather: "storm" }, "normal", 10, 2],
    [{ weather: "snow" }, "normal", 10, 2],
    [{ directions: "detailed" }, "normal", 0, 3],
    [{ directions: "tracks" }, "normal", 5, 3],
    [{ directions: "crude" }, "normal", 10, 3],
    [{ directions: "obscure" }, "normal", 15, 3],
  ])("%j at a %s pace: DC %i, %d miles an hour", (segment, pace, dc, speed) => {
    expect(going(segment, { pace })).toEqual([dc, speed]);
  });

  test("night counts as a storm does, and not on top of one", () => {
    expect(going({ weather: "storm" }, { hour: 17 })).toEqual([10, 2]);
    expect(going({}, { hour: 17 })).toEqual([10, 2]);
  });

  test.each([
    ["summer", 4, 20],
    ["spring", 6, 18],
    ["autumn", 6, 18],
    ["winter", 8, 16],
  ])("%s is light from %i to %i", (season, rise, set) => {
    const edges = [rise * HOUR - 1, rise * HOUR, set * HOUR - 1, set * HOUR];
    expect(edges.map((time) => isDark(time, season))).toEqual([true, false, false, true]);
  });

  test.each([
    ["fast", -1, undefined],
    ["normal", 0, -1],
    ["slow", 1, 0],
  ])("a %s pace gives %i to finding the way and %s to the quiet activities", (pace, brisk, quiet) => {
    const offers = offersOn(road({}, { pace }).march());
    const edge = (id) => offers.find((offer) => offer.id === id)?.edges.reduce((sum, { sign }) => sum + sign, 0);
    expect(["watch", "navigate", "scout", "track", "trailblaze"].map(edge)).toEqual(Array(5).fill(brisk));
    expect(["map", "forage game", "sneak"].map(edge)).toEqual(Array(3).fill(quiet));
  });

  test("a map's grade", () => {
    const grades = [24, 25, 49, 50, 74, 75].map((mapped) => mapGrade({ mapped, legs: 100 }));
    expect(grades).toEqual([undefined, "crude", "crude", "simple", "simple", "detailed"]);
  });

  test("the way back goes by the party's map where that is better", () => {
    const segments = [
      { ...blankSegment(), name: "Out", directions: "obscure", settlement: "Ford", stop: "Trolls" },
      { ...blankSegment(), name: "On", directions: "detailed", settlement: "Keep" },
    ];
    expect(wayBack({ ...blankJourneyData(), segments, legs: 4, mapped: 2 })).toMatchObject([
      { name: "On", directions: "detailed", settlement: "Ford" },
      { name: "Out", directions: "simple", settlement: "", stop: "" },
    ]);
    const hunt = { ...blankJourneyData(), segments: [{ ...blankSegment(), directions: "tracks" }] };
    expect(wayBack(hunt)).toMatchObject([{ directions: "obscure" }]);
  });

  test.each([
    ["grassland", "normal", "normal", 30],
    ["grassland", "fast", "fast", 40],
    ["hills", "fast", "normal", 30],
    ["mountain", "normal", "slow", 20],
  ])("a riding horse in %s, asked for a %s pace, keeps a %s one: %i miles a leg", (terrain, pace, kept, miles) => {
    const march = road({ terrain }, { pace, gear: [horse()] }).march();
    expect([march.pace, 4 * speedOn(march).total]).toEqual([kept, miles]);
  });

  test("those who walk beside a wagon go no farther than it does", () => {
    const cart = wagon();
    cart.system.seats = 0;
    expect(going({ path: "road" }, { gear: [horse(), cart] })).toEqual([5, 3]);
  });

  test("driving is 5 harder off the road", () => {
    const dc = (path) => dcsOf(road({ path }, { gear: [horse(), wagon()] }).march()).driving.total;
    expect(["road", "trail", "wild"].map(dc)).toEqual([5, 5, 10]);
  });
});
