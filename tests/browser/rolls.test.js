import { expect, test } from "vitest";
import { ada, answer, card, chatText, d, dice, gear, openSheet, prompt, worldOf } from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const athletics = (sheet) => sheet.locator("[data-action=rollSkill][data-key=ath]");

test.each([
  ["Shift", [9], "12 Athletics"],
  ["Alt", [9, 15], "18 Athletics"],
  ["Control", [9, 4], "7 Athletics"],
])("%s skips the dialog", async (key, faces, text) => {
  const { player1 } = await set(worldOf([ada()]));
  await dice(player1, d(20, ...faces));
  await athletics(await openSheet(player1, "Ada", "skills")).click({ modifiers: [key] });
  await expect.poll(() => chatText(player1)).toContain(text);
  expect(await prompt(player1).count()).toBe(0);
});

test("three advantages against one disadvantage give advantage and +1, with each source named", async () => {
  const { player1 } = await set(worldOf([ada()]));
  await dice(player1, d(20, 5, 16));
  await athletics(await openSheet(player1, "Ada", "skills")).click();
  await answer(player1, { advantage: ["Help"], otherAdvantage: "Rope, Chalk", otherDisadvantage: "Rain", dc: "10" });
  await expect.poll(() => chatText(player1)).toContain("20 Athletics: exceptional success against DC 10");
  expect(await card(player1).locator("em").allTextContents()).toEqual([
    "Advantage: Help, Rope, Chalk",
    "Disadvantage: Rain",
  ]);
});

test("an expert's subskill, rolled from the sheet, adds 3 and rerolls a 2", async () => {
  const items = [gear("Climbing", { "system.mastery": "expert" })];
  const { player1 } = await set(worldOf([ada({ items, "system.skills.ath.value": 1 })]));
  await dice(player1, d(20, 2, 11));
  await (await openSheet(player1, "Ada", "skills")).locator(".gg-subskill [data-action=useItem]").click();
  await answer(player1);
  await expect.poll(() => chatText(player1)).toContain("Athletics: Climbing 19 Athletics");
});

test("a check and a save are rolled from the sheet's header", async () => {
  const { player1 } = await set(worldOf([ada({ "system.abilities.con.proficient": 1 })]));
  const sheet = await openSheet(player1, "Ada");
  await dice(player1, d(20, 10, 10));
  for (const [action, text] of [
    ["rollCheck", "12 Constitution check"],
    ["rollSave", "14 Constitution save"],
  ]) {
    await sheet.locator(`[data-action=${action}][data-key=con]`).click({ modifiers: ["Shift"] });
    await expect.poll(() => chatText(player1)).toContain(text);
  }
});

test("closing the dialog rolls nothing", async () => {
  const { player1 } = await set(worldOf([ada()]));
  const rolled = player1.evaluate(() => named("Ada").rollSkill("ath"));
  await prompt(player1).locator("[data-action=close]").click();
  expect(await rolled).toBeNull();
  expect(await chatText(player1)).toBe("");
});
