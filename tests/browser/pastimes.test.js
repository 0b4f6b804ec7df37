import { expect, test } from "vitest";
import { ada, answer, cardText, d, dice, idle, openSheet, press, served, textOf, worldOf } from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

test("a player joins a faction, rises in it, and then rolls for a week's work", async () => {
  const { gm, player1 } = await set({ ...worldOf([ada()]), combats: [] });
  const sheet = await openSheet(player1, "Ada", "story");
  const panel = sheet.locator(".gg-factions");
  expect(await panel.count()).toBe(0);
  await gm.evaluate(() => game.system.api.rules.set("renown", true));
  await panel.getByRole("button", { name: "New faction" }).click();
  await player1.getByLabel("Requirement met").check();
  await expect.poll(() => textOf(panel)).toContain("Ready to gain renown");

  await openSheet(player1, "Ada", "story");
  await sheet.locator("[data-action=activities]").click();
  await dice(player1, d(20, 15));
  await served(player1, () => answer(player1, { activity: "gainRenown" }));
  await idle(gm, player1);
  expect(await cardText(gm)).toContain("Rises to rank 1");
  await expect.poll(() => textOf(panel)).toMatch(/Rank 1.*0 of 2 toward rank 2/);

  await gm.evaluate(() => game.system.api.rules.set("profession", true));
  await gm.evaluate(() => game.time.advance(5 * 86_400));
  await idle(gm, player1);
  await sheet.locator("[data-action=activities]").click();
  await dice(player1, d(20, 15, 2, 15));
  await served(player1, () => answer(player1, { activity: "practiceProfession" }));
  await press(player1, "Work");
  await press(player1, "Work");
  expect(await cardText(gm)).toContain("Earns 6 gp");
});
