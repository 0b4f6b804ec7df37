import { expect, test } from "vitest";
import {
  ada,
  answer,
  automate,
  bandit,
  combat,
  d,
  damage,
  dice,
  idle,
  openSheet,
  prompt,
  stateOf,
  textOf,
  token,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm"]);

async function switchRule(gm, id, on) {
  await gm.evaluate(([id, on]) => game.system.api.rules.set(id, on), [id, on]);
  await idle(gm);
}

test("unlinked tokens at 0 hit points are named in the preview, and are as they were after switching back", async () => {
  const names = ["First", "Second", "Third"];
  const { gm } = await set(
    worldOf(
      [bandit()],
      names.map((name) => token(bandit(), { name })),
    ),
  );
  await automate(gm);
  await switchRule(gm, "critical-damage", true);
  await combat(gm, "startCombat");
  for (const [name, save] of [
    ["First", 1],
    ["Second", 20],
  ]) {
    await dice(gm, d(20, save));
    await damage(gm, name, 30, "fire");
  }
  const states = () => Promise.all([...names, "Bandit"].map((name) => stateOf(gm, name)));
  const before = await states();

  await gm.locator("[data-panel=settings]").click();
  await gm.locator("#settings").getByText("Choose rules").click();
  await gm.locator("#gg-rules [name=critical-damage]").click();
  await expect.poll(() => textOf(prompt(gm))).toMatch(/First: Unconscious → Stable.*Second: Reeling → Conscious/);
  expect(await textOf(prompt(gm))).not.toContain("Third");
  await answer(gm);
  await expect.poll(async () => (await states()).map(({ hp }) => hp)).toEqual([0, 1, 30, 30]);
  expect((await stateOf(gm, "First")).statuses).toContain("stable");

  await switchRule(gm, "critical-damage", true);
  expect(await states()).toEqual(before);
});

test("a rule brings its own buttons and figures to the sheet, and takes them away", async () => {
  const { gm } = await set(worldOf([ada({ "system.attributes.hp.value": 2 })]));
  const sheet = await openSheet(gm, "Ada");
  const brought = async () =>
    [
      await sheet.locator(".gg-locations").count(),
      await sheet.locator('[name="system.details.bodyPlan"]').count(),
      await sheet.getByRole("button", { name: /milestone/i }).count(),
      await gm.locator("[data-tool=madness]").count(),
      await sheet.locator('[data-tooltip-text*="Wounded −2"]', { hasText: "+1" }).count(),
    ].map(Boolean);
  const ids = ["armor-points", "hard-grit-mode", "madness", "body-grit", "conditions"];
  for (const on of [true, false]) {
    for (const id of ids) await switchRule(gm, id, on);
    await expect.poll(brought).toEqual(Array(5).fill(on));
  }
});
