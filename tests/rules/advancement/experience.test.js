import { expect, test } from "vitest";
import { experienceFor, experienceWorth, hasEarnedLevel } from "../../../src/rules/advancement/experience.ts";
import { ada, brenna, refusal, Table } from "../support/index.js";

const xpOf = ({ data }) => data.system.details.xp.value;

test("levels and foes are worth what the SRD says", () => {
  expect([2, 5, 11, 20].map(experienceFor)).toEqual([300, 6500, 85_000, 355_000]);
  expect([0, 0.125, 0.25, 0.5, 1, 5, 17, 24, 30].map(experienceWorth)).toEqual([
    10, 25, 50, 100, 200, 1800, 18_000, 62_000, 155_000,
  ]);
});

test("an award is shared equally, earns a level at its threshold, and is undone", async () => {
  const table = new Table();
  const actors = [table.add(ada()), table.add(brenna())];
  const card = await table.do("awardExperience", { actors, total: 13_001 });
  expect(actors.map(xpOf)).toEqual([6500, 6500]);
  expect(actors.map(({ data }) => hasEarnedLevel(data, table.rules.active))).toEqual([true, false]);
  await table.undo(card);
  expect(actors.map(xpOf)).toEqual([0, 0]);
  expect(await refusal(() => table.do("awardExperience", { actors, total: 1 }))).toMatch(/too little/);
});

test("a milestone earns a level, but none past the 20th", async () => {
  const table = new Table({ rules: { milestones: true } });
  const actors = [table.add(ada()), table.add(brenna({ level: 20 }))];
  await table.do("awardMilestone", { actors });
  expect(actors.map(({ data }) => data.system.advancement.milestones)).toEqual([1, 0]);
  expect(hasEarnedLevel(actors[0].data, table.rules.active)).toBe(true);
});
