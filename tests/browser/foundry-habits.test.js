import { expect, test } from "vitest";
import { ada, button, damage, idle, openSheet, stored, worldOf } from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm"]);

test("a card's button keeps the keys from Foundry's keybindings if the keyboard reached it", async () => {
  const { gm } = await set(worldOf([ada()]));
  await damage(gm, "Ada", 1);
  await idle(gm);
  const hasFocus = () => gm.evaluate(() => game.keyboard.hasFocus);
  await gm.locator("#chat .gg-card summary").click();
  expect(await hasFocus()).toBe(false);
  await gm.keyboard.press("Shift+Tab");
  await button(gm, "Undo").focus();
  expect(await hasFocus()).toBe(true);
});

test("a chip whose id has dots keeps the focus when its sheet is drawn again", async () => {
  const { gm } = await set(worldOf([ada()]));
  const sheet = await openSheet(gm, "Ada", "details");
  const chip = sheet.locator('[name="system.traits.dr.value"][value=fire]');
  await chip.evaluate((input) => {
    input.closest("details")?.setAttribute("open", "");
    input.dataset.old = "";
  });
  await chip.press("Space");
  await expect.poll(() => stored(gm, "Ada", "system.traits.dr.value")).toEqual(["fire"]);
  await expect.poll(() => chip.and(gm.locator(":focus:not([data-old])")).count()).toBe(1);
});

test("the rules window opens once, and saves a switch that belongs to another browser window", async () => {
  const { gm } = await set(worldOf([]));
  const opened = await gm.evaluate(async () => {
    const { type: Menu } = game.settings.menus.get("grit-and-glory.rulesWindow");
    await new Menu().render(true);
    const first = foundry.applications.instances.get("gg-rules");
    await new Menu().render(true);
    const frame = document.body.appendChild(document.createElement("iframe"));
    const box = first.element.querySelector("[name=wounds]");
    Object.setPrototypeOf(box, frame.contentWindow.HTMLInputElement.prototype).click();
    frame.remove();
    return first === foundry.applications.instances.get("gg-rules");
  });
  expect(opened).toBe(true);
  await expect.poll(() => gm.evaluate(() => game.settings.get("grit-and-glory", "rules").wounds)).toBe(false);
});
