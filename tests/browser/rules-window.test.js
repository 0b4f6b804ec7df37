import { expect, test } from "vitest";
import { ada, damage, enter, gear, notices, openSheet, stateOf, textOf, worldOf } from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

async function openRules(gm) {
  await gm.locator("[data-panel=settings]").click();
  await gm.locator("#settings").getByText("Choose rules").click();
  return gm.locator("#gg-rules");
}

test("switching wounds off hides them on a player's open sheet, and switching back shows that none was lost", async () => {
  const { gm, player1 } = await set(worldOf([ada({ "system.wounds.open": [{ type: "fire", bleeding: 0 }] })]));
  const sheet = await openSheet(player1, "Ada");
  const rules = await openRules(gm);
  await rules.locator("[name=wounds]").click();
  await expect.poll(() => textOf(sheet)).not.toContain("Open Wounds");
  await expect.poll(() => textOf(rules)).toContain("Does nothing while Wounds is off");
  await damage(gm, "Ada", 14);
  await rules.locator("[data-preset=standard]").click();
  await expect.poll(() => textOf(sheet.locator(".gg-entry-wounds"))).toBe("fire");
  expect(await stateOf(gm, "Ada")).toMatchObject({ hp: 16, risks: [], wounds: ["fire"] });
});

test("the GM's own mastery bonus is used, and a mistyped one is refused", async () => {
  const { gm, player1 } = await set(worldOf([ada({ items: [gear("Climbing")] })]));
  const bonus = (await openRules(gm)).locator("[name=trained-bonus]");
  await enter(bonus, "lots");
  await expect.poll(() => notices(gm)).toContain("must be a whole number");
  await expect.poll(() => bonus.inputValue()).toBe("2");
  await enter(bonus, "5");
  const sheet = await openSheet(player1, "Ada", "skills");
  await expect.poll(() => textOf(sheet.locator(".gg-subskill b"))).toBe("+8");
});

test("a player has no rules window, and cannot switch a rule by macro", async () => {
  const { player1 } = await set(worldOf([ada()]));
  expect(await textOf(player1.locator("#settings"))).not.toContain("Choose rules");
  expect(await player1.evaluate(() => game.system.api.rules.set("wounds", false))).toBe(false);
  expect(await notices(player1)).toContain("Only a GM");
});
