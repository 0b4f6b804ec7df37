import { describe, expect, it } from "vitest";
import { concealed } from "../../../../src/rules/world/camp/unidentified.ts";
import { srd } from "../../powers/support.js";
import { ada, d6, d20 } from "../../support/index.js";
import { toneOf } from "../journey/support.js";
import { stock } from "../party/support.js";
import { campers } from "./support.js";

const COMFORTABLE = [d20(6), d6(1)];

const make = (members, options, dice, choices, more) =>
  campers(members, options)[0].do("makeCamp", { party: "Party", scouts: ["Ada"], ...more }, { dice, choices });

describe("a camp's card", () => {
  it("tells of the search, of each site and of the night", async () => {
    const dice = [d20(5), COMFORTABLE];
    const card = await make([ada()], {}, dice, ["moveOn", "stay", "sleep", "sleep"], { scouts: [], marched: 4 });
    expect(card.text).toMatch(/takes an hour.*searches on.*after 2 h of searching.*Comfortable: .*Eight hours/s);
  });

  it("says why the watch found no site after dark", async () => {
    const card = await make([ada()], {}, [], [], { scouts: [], watchers: ["Ada"], isDark: true, marched: 4 });
    expect(card.lines[0]).toContain("Only a scout can look for a site after dark");
  });

  it("puts a search that runs past a winter's sunset in the dark", async () => {
    const card = await make([ada()], {}, d20(20, 9, 2), [], { scouts: [], land: { season: "winter" } });
    expect(card.sum("Find a campsite").edges).toEqual(["Darkness"]);
  });

  it.each([
    [0, false],
    [1, true],
  ])("with %i exhaustion, says that a rough night lifts none: %s", async (exhaustion, says) => {
    const card = await make([ada({ exhaustion })], {}, d20(5), ["stay", "sleep", "sleep"]);
    expect(card.text.includes("An uncomfortable night")).toBe(says);
  });

  it.each([
    ["fortify", 15, "Defendable: DC 15 to get in"],
    ["camouflage", 15, "Hidden: DC 15 to find"],
    ["traps", 13, "Traps: DC 13 to notice and to avoid"],
    ["recuperate", 5, "Wounds dressed"],
  ])("tells what comes of %s on a %i", async (chore, die, line) => {
    const card = await make([ada({ hurtTo: 29 })], {}, [COMFORTABLE, d20(die)], ["stay", chore]);
    expect(toneOf(card, line)).toBe("good");
  });

  it("tells who will cook, and what the meal took", async () => {
    const card = await make([ada()], { gear: [stock("fresh", 1)] }, [COMFORTABLE, d20(15)], ["stay", "cook", "sleep"]);
    expect(card.text).toMatch(/Will cook.*DC 15.*A hearty meal. Fresh rations used: 1/s);
    expect(card.lines).toContain("Pints drunk: 4.");
  });

  it.each([
    [1, [], /Ring keeps its secret/],
    [20, ["Attune: Ring of Protection"], /Ring turns out to be Ring of Protection.*Attunes to Ring of Protection/s],
  ])("tells of a ring that is studied on a %i", async (die, then, lines) => {
    const scholar = ada({ skills: { arc: 1 }, gear: [concealed(srd("Ring of Protection"), "Ring")] });
    const card = await make([scholar], {}, [COMFORTABLE, d20(die)], ["stay", "Identify: Ring", ...then]);
    expect(card.text).toMatch(lines);
  });

  it("warns a caster who has not studied", async () => {
    const caster = ada({ system: { attributes: { casterLevel: 3 }, spells: { spell1: { spent: 2 } } } });
    const card = await make([caster], { rules: { "camp-survival": true } }, COMFORTABLE, ["stay", "sleep"]);
    expect(card.text).toMatch(/spell slots/);
  });

  it("tells in which watch the watcher dozes", async () => {
    const dice = [COMFORTABLE, d20(20), d20(7, 10, 7)];
    const card = await make([ada({ con: 10 })], { rules: { "night-watch": true } }, dice, ["stay", "watch"]);
    expect(card.text).toMatch(/Dusk watch: grows drowsy.*Dark watch: asleep.*Deep watch: asleep/s);
  });
});
