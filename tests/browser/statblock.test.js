import { expect, test } from "vitest";
import { WARDEN } from "../import/statblock/blocks.js";
import { stored, textOf, worldOf } from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const names = (page) => page.evaluate(() => game.actors.map(({ name }) => name));
const openActors = (page) => page.getByRole("button", { name: "Actors", exact: true }).click();

test("the GM pastes a stat block, reads the preview, and creates one NPC", async () => {
  const { gm, player1 } = await set(worldOf([]));
  await Promise.all([gm, player1].map(openActors));
  expect(await player1.locator('[data-tool="statBlock"]').count()).toBe(0);
  await gm.locator('[data-tool="statBlock"]').click();
  const box = gm.getByRole("textbox", { name: "Stat block" });
  const preview = gm.locator(".gg-statblock-preview");
  const create = preview.getByRole("button", { name: "Create NPC" });

  await box.fill("Dear Aunt Ida");
  await expect.poll(() => textOf(preview)).toContain("This is not a stat block");
  await box.fill(WARDEN + " ".repeat(205_000));
  await expect.poll(() => textOf(preview)).toContain("over 200 KB");
  expect(await create.count()).toBe(0);

  await box.fill(WARDEN.replace("Warden", "&lt;i&gt;Warden").replace("prone.", "prone. It then gloats."));
  await expect.poll(() => textOf(preview), { timeout: 20_000 }).toContain("Mire <i>Warden");
  expect(await textOf(preview)).toMatch(
    /AC 16 Hit points 85.*Stealth \+7.*Notes swim 40 ft.*Check these.*it then gloats.*Reed Cloak.*1 × Bite \+ 2 × Claw/,
  );
  await box.fill(WARDEN);
  await expect.poll(() => textOf(preview)).not.toContain("Check these");
  expect(await names(gm)).toEqual([]);
  await create.dblclick();
  await expect.poll(() => gm.evaluate(() => game.actors.contents[0]?.sheet.rendered)).toBe(true);
  expect(await names(gm)).toEqual(["Mire Warden"]);
  expect(await box.count()).toBe(0);
  expect(await textOf(gm.locator(".gg-creature .gg-tab.active"))).toMatch(/Multiattack ?Action · 1 × Bite \+ 2 × Claw/);
  expect(await stored(gm, "Mire Warden", "system.attributes.ac")).toMatchObject({ flat: 16, natural: true });
});

test("the data models take every monster of the pack as it is", async () => {
  const { gm } = await set(worldOf([]));
  const found = await gm.evaluate(async () => {
    const monsters = await game.packs.get("grit-and-glory.monsters").getDocuments();
    const { system, items } = monsters.find(({ name }) => name === "Lich");
    return [
      monsters.length,
      system.attributes.ac.value,
      system.skills.arc.total,
      system.spells.spell9.max,
      items.size > 26,
    ];
  });
  expect(found).toEqual([334, 17, 18, 1, true]);
});
