import { expect, test } from "vitest";
import {
  ada,
  bandit,
  closeWindows,
  control,
  idle,
  marks,
  openAttack,
  openSheet,
  preview,
  textOf,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm"]);
const switchOn = (gm, rule) => gm.evaluate((rule) => game.system.api.rules.set(rule, true), rule);

test("a preview shows proficiency dice, and a roll that fails outright", async () => {
  const { gm } = await set(worldOf([ada(), bandit({ "system.traits.size": "huge" })]));
  await switchOn(gm, "proficiency-dice");
  await openAttack(gm, "Ada", "Dagger", "Bandit");
  // d20 + 3 + d4 reaches AC 10 on 15, 16, 17 and 18 faces of the d20.
  await expect.poll(() => preview(gm)).toMatch(/d20 \+3 \+1d4.* 8[23]%/);

  await closeWindows(gm);
  await switchOn(gm, "size-scaling");
  await gm.evaluate(() => void named("Bandit").rollSkill("ste"));
  await expect.poll(() => preview(gm)).toMatch(/^Fails outright/);
});

test("the old-school rules show on the skills, in the tracker and in the condition dialog", async () => {
  const { gm } = await set(
    worldOf([ada({ "system.attributes.hp.value": 1, "system.conditions": [{ key: "slowed", ends: "never" }] })]),
  );
  await gm.evaluate(() => game.system.api.rules.usePreset("old-school"));
  await switchOn(gm, "quick-rules");
  await idle(gm);
  await expect.poll(() => marks(gm, "Ada")).toContainEqual(expect.stringMatching(/^Slowed: Half speed/));
  const sheet = await openSheet(gm, "Ada", "skills");
  // Strength +3, and −2 for being Wounded.
  expect(await textOf(sheet.locator("[data-action=rollSkill][data-key=ath]").first())).toContain("+1");

  await sheet.locator("[data-action=addCondition]").dispatchEvent("click");
  await control(gm, "key").selectOption("surprised");
  await expect.poll(() => preview(gm)).toMatch(/^Has disadvantage on initiative/);
});
