import { expect, test } from "vitest";
import { PRESETS } from "../../../../src/rules/registry.ts";
import { ACTIVITIES } from "../../../../src/rules/world/activities.ts";
import { inTown, resident } from "./support.js";

const casualty = (activity) =>
  resident(
    1_000_000,
    { plan: { activity } },
    { hurtTo: 3, exhaustion: 2, gear: ["Broken Ribs", "Dagger", "Climbing"], skills: { ath: 1 } },
  );

async function passAndUndo(activity, rules) {
  const { table, seats, pass } = inTown([casualty(activity)], {
    community: "poor",
    rules: { ...rules, "lifestyle-risks": true },
  });
  await table.setRules({ ...rules, "lifestyle-risks": true });
  const before = table.snapshot();
  const cards = await pass(120);
  const { hp } = seats[0];
  expect(cards.lines.length).toBeLessThan(30);
  await table.undo(cards);
  expect(table.snapshot()).toEqual(before);
  return hp;
}

test.each(ACTIVITIES.filter(({ days }) => days))(
  "four months of $id are told briefly and undone exactly",
  async ({ id, rule }) => {
    await passAndUndo(id, { [rule]: true });
  },
);

test.each(Object.keys(PRESETS))("four months of rest heal under the preset %s", async (preset) => {
  expect(await passAndUndo("rest", PRESETS[preset])).toBeGreaterThan(3);
});
