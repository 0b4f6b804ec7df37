import { describe, expect, test } from "vitest";
import { offersOn, offerTerms, offerTraits } from "../../../../src/rules/world/journey/picks.ts";
import { ada, d20, english } from "../../support/index.js";
import { settlement } from "../support.js";
import { horse, road, stores, toneOf, wagon } from "./support.js";

const HILLS = { terrain: "hills", name: "Downs" };
const pair = () => [ada(), ada({ name: "Bo" })];
const logOf = ({ state }) => state().log.map(({ say, miles, place }) => [say, miles, place].filter(Boolean).join(" "));

describe("a leg's card and the log", () => {
  test.each([
    [15, "The party keeps to its course.", "good", "Miles covered by 10:00, with 92 to go", "plain", "true 8 Downs"],
    [
      14,
      "The party takes a roundabout way, at half speed.",
      "bad",
      "Miles covered by 10:00, with 96 to go",
      "plain",
      "roundabout 4 Downs",
    ],
    [
      10,
      "The party takes a wrong turn.",
      "bad",
      "Miles the wrong way by 10:00, with 104 to go",
      "bad",
      "wrong 4 Downs",
    ],
    [5, "The party is lost.", "grave", "Miles the wrong way by 10:00, with 104 to go", "bad", "lost 4 Downs"],
  ])("tell of a guide's %i against DC 15", async (die, course, tone, miles, milesTone, logged) => {
    const trip = road({ ...HILLS, directions: "crude" });
    const card = await trip.leg({ Ada: "navigate" }, d20(die));
    expect([toneOf(card, course), toneOf(card, miles), logOf(trip)]).toEqual([tone, milesTone, [logged]]);
    expect(card.text).not.toContain("Stealth");
  });

  test.each([
    [10, 5, "This leg is well mapped (DC 10).", "good"],
    [10, 4, "This leg is badly mapped (DC 10).", "bad"],
    [5, 20, "A lost party draws no map.", "bad"],
  ])("tell of a map after a guide's %i, on a %i", async (guide, die, line, tone) => {
    const { leg } = road(HILLS, { members: pair(), pace: "slow" });
    expect(toneOf(await leg({ Ada: "navigate", Bo: "map" }, d20(guide, 1, die)), line)).toBe(tone);
  });

  test("tell of the town at the end, and of the map that was drawn", async () => {
    const gear = [settlement("Keep", { here: false })];
    const trip = road({ path: "road", miles: 3, settlement: "Keep" }, { gear, mapped: 3, legs: 3 });
    const card = await trip.leg({ Ada: "none" });
    expect(logOf(trip)).toEqual(["true 3", "town Keep", "arrived", "detailedMap"]);
    expect([toneOf(card, "The party reaches Keep."), toneOf(card, "Does nothing but keep up.")]).toEqual([
      "good",
      "aside",
    ]);
  });

  test("tell of a stop, and of who is away from the others at it", async () => {
    const trip = road({ path: "road", stop: "Trolls", stopAt: 2 }, { hours: 16, pace: "fast", members: pair() });
    const card = await trip.leg({ Ada: "none", Bo: "scout" }, d20(10, 10, 10));
    expect([toneOf(card, "Something brings the party to a halt."), logOf(trip)]).toEqual([
      "warning",
      ["true 2", "stop"],
    ]);
    expect(card.notes.filter(({ text }) => text?.key === "journey.apart").map(({ about }) => about)).toEqual(["Bo"]);
  });

  test("tell of a wheel from its breaking to its mending", async () => {
    const trip = road({ path: "road" }, { gear: [horse(), wagon()] });
    expect((await trip.leg({ Ada: "drive" }, d20(1))).sum("Driving DC").total).toBe(5);
    expect((await trip.leg({ Ada: "mend" }, d20(14))).text).toMatch(/The wagon cannot move.*still broken/s);
    await trip.leg({ Ada: "mend" }, d20(15));
    expect([logOf(trip), trip.state().halt]).toEqual([["true 6", "wheel", "unmended", "mended"], "none"]);
  });

  test("tell who leads where nobody navigates, and why a watcher's die is raised", async () => {
    const card = await road(HILLS).leg({ Ada: "watch" }, d20(3));
    expect([card.sum("Nobody leads").total, toneOf(card, "On watch, the die counts as 8.")]).toEqual([5, "plain"]);
  });

  test("warn of a second Exhausting activity before it is taken", async () => {
    const trip = road({ path: "road", directions: "detailed" });
    await trip.leg({ Ada: "scout" }, d20(10, 10));
    const { steps } = await trip.open();
    expect(english(steps.find(({ ask }) => ask).ask.options[0].hint)).toBe("Costs a level of exhaustion");
  });

  test("give the same miles as the route, where the speed is in eighths", async () => {
    const trip = road(
      { path: "road" },
      { gear: [horse(), wagon()], members: ["Ada", ..."BCDE"].map((name) => ada({ name })), hours: 10 },
    );
    await trip.leg({ Ada: "none", B: "none", C: "none", D: "none", E: "none" });
    expect([trip.state().along, logOf(trip)]).toEqual([11.8, ["true 11.8"]]);
  });

  test("name what makes up the DC", async () => {
    const card = await road(HILLS, { hour: 17 }).open();
    expect(card.sum("Navigation DC").parts).toEqual([
      ["Hills and scrub", 10],
      ["Darkness", 5],
    ]);
  });
});

test("an uneventful day keeps its news as lines and its rolls as arithmetic, and says why it halts", async () => {
  const { day } = road(
    { path: "road" },
    { members: [ada({ wis: 20 })], gear: stores(2), seed: 2, rules: { sickness: false } },
  );
  const card = await day();
  expect(card.text).toMatch(/Miles covered.*Rations eaten: 1.*Day 2 begins.*running out/s);
  expect(card.text).not.toMatch(/keeps to its course|Normal pace|Navigate|Hidden|Defendable|Comfortable/);
  expect(card.sum("Navigate").total).toBeGreaterThan(0);
});

test.each([
  ["navigate", "slow", "DC 5, Advantage", "Distracting, Focused"],
  ["scout", "fast", "Disadvantage", "Dangerous, Exhausting, Focused"],
  ["watch", "normal", undefined, undefined],
])("%s at a %s pace is offered as %s", (id, pace, ...words) => {
  const offer = offersOn(road({}, { pace }).march()).find((open) => open.id === id);
  expect([offerTerms(offer), offerTraits(offer)].map((text) => text && english(text))).toEqual(words);
});
