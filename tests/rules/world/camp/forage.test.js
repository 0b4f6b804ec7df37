import { describe, expect, it } from "vitest";
import { DAY } from "../../../../src/rules/core/clock.ts";
import { forage, forageChoicesIn } from "../../../../src/rules/world/camp/forage.ts";
import { amountFound, plantsIn, waterDc } from "../../../../src/rules/world/camp/forage-tables.ts";
import { survivalTask } from "../../../../src/rules/world/camp/survival-tasks.ts";
import { busyUntil, readChoices } from "../../../../src/rules/world/undertake.ts";
import { srd } from "../../powers/support.js";
import { ada, creature, d4, d6, d8, d10, d12, d20, english, item, refusal, totalling } from "../../support/index.js";
import { toneOf } from "../journey/support.js";
import { playOn } from "../support.js";
import { campers, held, land } from "./support.js";

const DETAIL = { "optional-detail": true };
const OLD = { "forage-skinning": true };
const NOTHING = "Comes back with nothing";
const d2 = (...results) => results.map((result) => ({ faces: 2, result }));

async function outing(what, where, script, rules, who = ada({ gear: ["Shortbow"] })) {
  const [table, band, hero] = campers([who], { rules });
  const before = table.snapshot();
  const go = (play) => forage(play, play.creature(band.id), play.creature(hero.id), what, land(where));
  const card = await playOn(table, go, script);
  const found = { fresh: held(band, "fresh"), pints: held(band, "water") - 80, dirty: held(band, "dirty") };
  const { text, notes } = card;
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
  return { ...found, text, notes };
}

describe("the tables", () => {
  it.each([
    ["plenty", [10, 12, 14, 16, 18, 20, 22, 24]],
    ["average", [10, 13, 16, 19, 22, 25, 28, 31]],
    ["scarce", [12, 16, 20, 24, 28, 32, 36, 40]],
    ["barren", [15, 20, 25, 30, 35, 40, 45, 50]],
  ])("yield by abundance: %s", (abundance, totals) => {
    expect(totals.map((total) => amountFound(abundance, total))).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(totals.map((total) => amountFound(abundance, total - 1))).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect([amountFound(abundance, 1), amountFound(abundance, 99)]).toEqual([0, 8]);
  });

  it.each([
    [{ terrain: "tundra" }, "snow"],
    [{ terrain: "highMountain" }, "snow"],
    [{ season: "winter" }, "snow"],
    [{ terrain: "swamp" }, "dirty"],
    [{ terrain: "lightForest" }, 10],
    [{ terrain: "heavyJungle" }, 10],
    [{ terrain: "heavyForest" }, 12],
    [{ terrain: "hills" }, 15],
    [{ terrain: "mountain" }, 20],
    [{ water: "river" }, 10],
    [{ water: "river", recentRain: true }, 5],
    [{ terrain: "sandDesert", season: "winter" }, undefined],
  ])("set the DC for water: %o", (where, dc) => expect(waterDc(land(where))).toBe(dc));

  it.each([
    ["grassland", { fruit: 12, greens: 10, nuts: 10 }, { fruit: 15, greens: 12, nuts: 11 }, { nuts: 15 }],
    ["lightForest", { fruit: 10, greens: 5, nuts: 10 }, { fruit: 15, greens: 10, nuts: 12 }, { nuts: 15 }],
    ["swamp", { fruit: 12, greens: 10, nuts: 11 }, { fruit: 15, greens: 12, nuts: 11 }, { nuts: 15 }],
    ["hills", { fruit: 13, greens: 10, nuts: 11 }, { fruit: 16, greens: 12, nuts: 11 }, { nuts: 15 }],
    ["tundra", { moss: 15, roots: 15 }, { moss: 20, roots: 17 }, { roots: 20 }],
  ])("grow plants by season: %s", (terrain, ...bySeason) => {
    const dcs = (season) => Object.fromEntries(plantsIn(land({ terrain, season })).map(({ plant, dc }) => [plant, dc]));
    expect(["summer", "autumn", "winter"].map(dcs)).toStrictEqual(bySeason);
  });
});

describe("Hunt & Forage", () => {
  it("stocks the party", async () => {
    const hunted = await outing("game", {}, { dice: d20(16) });
    expect([hunted.fresh, toneOf(hunted, "Fresh rations found: 3")]).toEqual([3, "good"]);
    expect(await outing("water", {}, { dice: d20(13) })).toMatchObject({ pints: 16 });
    expect(await outing("plants", {}, { dice: d20(9) })).toMatchObject({ fresh: 0 });
  });

  it("fishes only by water", async () => {
    expect(forageChoicesIn(land())).toEqual(["plants", "game", "water"]);
    expect(await refusal(outing("fishing", {}))).toBe("There is no water to fish in here.");
    expect(toneOf(await outing("fishing", { water: "lake" }, { dice: d20(11) }), NOTHING)).toBe("bad");
  });

  it("takes 5 off in a river and 10 in a pool, and counts shellfish by the quarter pound", async () => {
    expect((await outing("fishing", { water: "river" }, { dice: [d20(12, 15), d6(1, 2, 3)] })).text).toContain("pike");
    expect((await outing("fishing", { water: "pool" }, { dice: [d20(12, 4), d4(1, 2)] })).text).toContain("bass");
    expect((await outing("fishing", { water: "pool" }, { dice: [d20(12, 12), d6(1)] })).text).toContain("perch");
    expect(await outing("fishing", { water: "sea" }, { dice: [d20(12), d12(4), d20(10, 10)] })).toMatchObject({
      fresh: 5,
    });
  });
});

describe("in detail", () => {
  it("finds dirty water in a swamp with no check, and names the plants", async () => {
    expect(await outing("water", { terrain: "swamp" }, {}, DETAIL)).toMatchObject({
      dirty: 64,
      pints: 0,
      text: "Gallons of dirty water found: 8",
    });
    const { fresh, text } = await outing("plants", { terrain: "lightForest" }, { dice: d20(9) }, DETAIL);
    expect(fresh).toBe(2);
    expect(text).toContain("mushrooms");
    expect(text).not.toContain("berries");
  });

  it("tracks, then shoots at each, the first with advantage after a close stalk", async () => {
    const dice = [d20(4), d4(3), d20(17), d20(2, 11), d20(10), d20(11), d8(1, 2)];
    const { fresh, text, notes } = await outing("game", {}, { dice }, DETAIL);
    expect([fresh, text]).toEqual([43, expect.stringContaining("Brings down 2 of 3 with Shortbow")]);
    expect(notes.filter(({ sum }) => sum && english(sum.label).includes("Make the kill"))).toHaveLength(3);
    expect((await outing("game", {}, { dice: [d20(1), d2(1), d20(11)] }, DETAIL)).text).toContain(NOTHING);
  });

  it("shoots where it can, though a blade would hit better", async () => {
    const eagle = async (...gear) =>
      (await outing("game", {}, { dice: d20(16, 12, 2) }, DETAIL, ada({ str: 18, gear }))).text;
    expect(await eagle("Longsword", "Shortbow")).toContain("Make the kill (Shortbow): fails against DC 12");
    expect(await eagle("Longsword")).toContain("Make the kill (Longsword)");
  });

  it.each([
    ["attack weapon missile", "Shortbow", "succeeds"],
    ["attack weapon missile", "Mace", "fails"],
    ["attack melee", "Mace", "succeeds"],
  ])("with a style's +2 to %s and a %s, a 10 %s", async (when, weapon, verdict) => {
    const style = srd("Second Wind", { boons: [{ key: "bonus", value: "2", when }] });
    const dice = [d20(16, 12, 8), verdict === "succeeds" ? d12(1) : []];
    const { text } = await outing("game", {}, { dice }, DETAIL, ada({ str: 10, dex: 10, gear: [weapon, style] }));
    expect(text).toContain(`Make the kill (${weapon}): ${verdict} against DC 12`);
  });

  it("brings the quarry down on a natural 20, whatever the total", async () => {
    const { fresh } = await outing(
      "game",
      {},
      { dice: [d20(1), d2(1), d20(12, 20), d2(2)] },
      DETAIL,
      ada({ str: 1, dex: 1, gear: [item("Shortbow", { magicBonus: -4 })] }),
    );
    expect(fresh).toBe(2);
  });

  it("lets the hunter withdraw from a beast that fights, or win its meat", async () => {
    const lion = async (...choices) => (await outing("game", {}, { dice: d20(20, 15), choices }, DETAIL)).text;
    expect(await lion("withdraw")).toContain("Leaves it be");
    expect(await lion("fight", "escaped")).toContain("The quarry gets away");
    const won = { dice: [d20(20, 15), d10(4)], choices: ["fight", "slain"] };
    expect(await outing("game", {}, won, DETAIL)).toMatchObject({ fresh: 34 });
  });
});

describe("Foraging and Skinning", () => {
  const wise = () => ada({ wis: 16, int: 14 });

  it.each([
    ["plants", { abundance: "plenty" }, { dice: [d20(7), d12(3, 4)] }, { fresh: 10 }],
    ["plants", { abundance: "plenty" }, { dice: d20(6) }, { fresh: 0 }],
    ["water", {}, { dice: [d20(12), d12(3, 4)] }, { pints: 20 }],
    ["plants", { abundance: "barren" }, { dice: d20(17) }, { fresh: 4 }],
    ["game", {}, { dice: d20(8), choices: ["smallGame"] }, { fresh: 4 }],
    ["game", {}, { dice: [d20(10), d10(7)], choices: ["bigGame"] }, { fresh: 14 }],
    ["fishing", { water: "lake" }, { dice: d20(8) }, { fresh: 4 }],
    ["game", {}, { dice: d20(12), choices: ["snares"] }, { fresh: 4 }],
  ])("yields its own units: %s %o", async (what, where, script, found) => {
    expect(await outing(what, where, script, OLD, wise())).toMatchObject(found);
  });

  async function fallenWolf(size, rules = OLD, wis = 10) {
    const wolf = creature("Wolf", { kind: "npc", type: "beast", system: { traits: { size } } });
    const [table, band, hero, carcass] = campers([ada({ wis })], { others: [wolf], rules });
    await table.switchOn(carcass, "dead");
    const skin = (...dice) => table.do("undertake", { actor: hero, party: band, activity: "skin" }, { dice });
    return { table, band, hero, skin };
  }

  it.each([
    ["tiny", 10, d4(4), 4, 0],
    ["sm", 10, d6(6), 16, 0],
    ["med", 15, totalling(3, 10, 10), 40, 0],
    ["lg", 20, totalling(8, 10, 10), 60, 0],
    ["huge", 25, totalling(12, 10, 20), 120, 1],
    ["grg", 30, totalling(20, 10, 20), 220, 7],
  ])("skins a %s carcass once", async (size, dc, meat, pounds, days) => {
    const bonus = dc > 20 ? 10 : 0;
    const { table, band, hero, skin } = await fallenWolf(size, OLD, 10 + 2 * bonus);
    const before = table.snapshot();
    const botched = await skin(d20(dc - bonus - 1), meat);
    expect([held(band, "fresh"), band.data.items.some(({ name }) => name === "Wolf Hide")]).toEqual([
      pounds / 2,
      false,
    ]);
    expect(botched.text).toContain(english({ key: "skinning.botched" }));
    await table.undo(botched);
    expect(table.snapshot()).toEqual(before);
    expect(toneOf(await skin(d20(dc - bonus), meat), english({ key: "skinning.clean" }))).toBe("good");
    expect(Math.max(0, busyUntil(hero.data))).toBe(days * DAY);
    expect([held(band, "fresh"), band.item("Wolf Hide").system.quantity]).toEqual([pounds, 1]);
    expect(band.item("Wolf Hide").system.weight).toBe(Math.ceil(pounds / 10));
    expect(await refusal(skin())).toContain("nothing to choose from");
  });

  it("skins nothing while it is off", async () => {
    expect(await refusal((await fallenWolf("med", {})).skin())).toContain("Foraging and Skinning");
  });
});

describe("a Survival task", () => {
  it.each([
    [{ survivalTask: "knowDirection" }, d20(12), "north lies"],
    [{ survivalTask: "knowDirection" }, d20(11), "Cannot tell"],
    [{ survivalTask: "judgeDistance" }, d20(11), "Cannot tell"],
    [{ survivalTask: "judgeDistance" }, d20(10), "Misjudges"],
    [{ survivalTask: "intuitDepth" }, d20(15), "Misjudges"],
    [{ survivalTask: "findPath" }, d20(20), "counts as a trail"],
    [{ survivalTask: "coverTracks" }, d20(17), "needs 12"],
    [{ survivalTask: "followTracks", taskDc: 10, trailDays: 2 }, d20(20, 11), "Finds no trail"],
    [{ survivalTask: "findPath" }, d20(19), "Finds no way"],
    [{ survivalTask: "followTracks", taskDc: 10, trailDays: 2 }, d20(20, 12), "Follows the trail"],
    [{ survivalTask: "liveOffLand" }, d20(19), "found: 1"],
    [{ survivalTask: "liveOffLand" }, d20(20), "found: 4"],
  ])("%o", async (choices, dice, said) => {
    const [table, band, hero] = campers([ada()], { rules: { "camp-survival": true } });
    const card = await table.do(
      "undertake",
      { actor: hero, party: band, activity: "survival-task", choices },
      { dice },
    );
    expect(card.text).toContain(said);
  });

  it.each([
    [{ survivalTask: "intuitDepth" }, ["Survival, DC 20"]],
    [{ survivalTask: "followTracks" }, ["Survival, DC 15"]],
    [{ survivalTask: "followTracks", taskDc: 5, trailDays: 0 }, ["Survival, DC 5"]],
    [{ survivalTask: "followTracks", taskDc: 40, trailDays: 30 }, ["Survival, DC 70"]],
    [{ survivalTask: "coverTracks" }, []],
  ])("%o shows its DC beforehand", (choices, lines) => {
    expect(survivalTask.preview(readChoices(survivalTask, { choices })).map((line) => english(line))).toEqual(lines);
  });

  it.each([{ taskDc: 41 }, { trailDays: 31 }])("refuses %o", (more) => {
    expect(() => readChoices(survivalTask, { choices: { survivalTask: "followTracks", ...more } })).toThrow("badInput");
  });
});
