import { describe, expect, test } from "vitest";
import { seededOracle } from "../../../../src/rules/dice/seeded.ts";
import { Play, Transcript } from "../../../../src/rules/engine/play.ts";
import { t } from "../../../../src/rules/text.ts";
import { digest } from "../../../../src/rules/world/downtime/digest.ts";
import { passDowntime } from "../../../../src/rules/world/downtime/pass-time.ts";
import { ada, english, item } from "../../support/index.js";
import { inTown, resident } from "./support.js";

const FREE = { rules: { "realistic-lifestyle": false } };

describe("many days' lines", () => {
  const paid = (sum, more) => ({ about: "Ada", text: t("upkeep.paid", { sum }), ...more });
  const left = (name) => ({ about: "Ada", text: t("hireling.leaves", { name }) });

  test.each([
    ["that repeat are counted", [paid(1), paid(1), paid(2)], ["Paid 1 in upkeep (×2)", "Paid 2 in upkeep"]],
    ["of four sorts are told by the last", [1, 2, 3, 4].map((sum) => paid(sum)), ["Paid 4 in upkeep (the last of 4)"]],
    ["with other names are all told", [..."ABCD"].map(left), [..."ABCD"].map((name) => english(left(name).text))],
    ["that are asides give way to the last", [1, 2].map((sum) => paid(sum, { tone: "aside" })), ["Paid 2 in upkeep"]],
    ["that are rolls are left out", [paid(1, { total: 5 }), paid(1, { total: 9 })], []],
  ])("%s", (_, notes, lines) => expect(digest(notes).map(({ text }) => english(text))).toEqual(lines));
});

describe("the card", () => {
  test("tells what has mended, and how far an injury has come", async () => {
    const { pass } = inTown([ada({ hurtTo: 4, exhaustion: 1, gear: ["Broken Ribs"] })], FREE);
    const { lines, notes } = await pass(2);
    expect(lines).toEqual([
      "2 days pass.",
      "Rest: 2 days",
      expect.stringMatching(/^Broken Ribs: 2 of \d+ days rested$/),
      "Hit points: 4 → 30 of 30",
      "Exhaustion: 1 → 0",
    ]);
    expect(notes.slice(-2).map(({ tone }) => tone)).toEqual(["good", "good"]);
    expect((await pass(30)).text).toContain("Broken Ribs");
  });

  test("tells what a plan has earned", async () => {
    const worker = resident(0, { plan: { activity: "practiceProfession" } }, { str: 30 });
    const { pass } = inTown([worker], { rules: { ...FREE.rules, profession: true } });
    expect((await pass(5)).text).toMatch(/That brought in \d+ gp/);
  });

  test("tells once how far training has come", async () => {
    const subskill = item("Climbing");
    const pupil = resident(0, { plan: { activity: "train" } }, { gear: [subskill], str: 20, skills: { ath: 2 } });
    const { lines } = await inTown([pupil], FREE).pass(2);
    expect(lines.filter((line) => line.includes("toward"))).toHaveLength(1);
  });
});

test("modules hear of one rest for each member: the full rests of one who rests, and the nights of one who works", () => {
  const worker = resident(0, { plan: { activity: "socialize" } }, { name: "Bram" });
  const { table } = inTown([ada({ hurtTo: 4 }), worker], FREE);
  const log = new Transcript(false);
  passDowntime.run(new Play(table.stage, seededOracle(1), log), { party: "Party", days: 3, shortfall: "refuse" });
  expect(log.events).toEqual([
    { hook: "rest", actor: "Ada", data: { kind: "full", days: 3 } },
    { hook: "rest", actor: "Bram", data: { kind: "long", days: 3 } },
  ]);
});
