import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import {
  ada,
  answer,
  damage,
  enter,
  gear,
  notices,
  openSheet,
  prompt,
  stateOf,
  textOf,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

const isOn = (page, id) => page.evaluate((id) => game.system.api.rules.list().find((rule) => rule.id === id).on, id);

async function openRules(gm) {
  await gm.locator("[data-panel=settings]").click();
  await gm.locator("#settings").getByText("Choose rules").click();
  await gm.locator("#gg-rules .gg-rule").first().waitFor();
  return gm.locator("#gg-rules");
}

test("switching wounds off hides them on a player's open sheet, and switching back shows that none was lost", async () => {
  const { gm, player1 } = await set(worldOf([ada({ "system.wounds.open": [{ type: "fire", bleeding: 0 }] })]));
  const sheet = await openSheet(player1, "Ada");
  const rules = await openRules(gm);
  await rules.locator("[name=wounds]").click();
  expect(await textOf(prompt(gm))).toMatch(/Ada.*Open Wounds: 1, set aside.*Off: Wounds, Bleeding/);
  await prompt(gm).locator("[data-action=close]").click();
  await expect.poll(() => rules.locator("[name=wounds]").isChecked()).toBe(true);
  expect(await isOn(player1, "wounds")).toBe(true);
  await rules.locator("[name=wounds]").click();
  await answer(gm);
  await expect.poll(() => textOf(sheet)).not.toContain("Open Wounds");
  await expect.poll(() => textOf(rules)).toContain("Does nothing while Wounds is off");
  await damage(gm, "Ada", 14);
  await rules.locator("[data-preset=standard]").click();
  await answer(gm);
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

test("a search leaves only the matching rules and their groups, and outlasts a switch", async () => {
  const { gm } = await set(worldOf([ada()]));
  const rules = await openRules(gm);
  const shown = (selector) => rules.locator(`${selector}:visible`).allTextContents();
  expect((await shown(".gg-rule b")).length).toBe(await gm.evaluate(() => game.system.api.rules.list().length));
  expect((await shown(".gg-rule-group h3")).length).toBeGreaterThan(3);

  const search = rules.locator("[type=search]");
  await search.fill("SCARS closed");
  expect(await shown(".gg-rule b")).toEqual(["Closed Wounds and Scars"]);
  expect(await shown(".gg-rule-group h3")).toHaveLength(1);
  await rules.locator("[name=closed-wounds-and-scars]").click();
  await expect.poll(() => isOn(gm, "closed-wounds-and-scars")).toBe(true);
  await expect.poll(() => shown(".gg-rule b")).toEqual(["Closed Wounds and Scars"]);
  expect(await shown(".gg-no-match")).toEqual([]);
  await search.fill("(geese");
  expect(await shown(".gg-no-match")).toHaveLength(1);
  await search.press("Enter");
  expect(await search.inputValue()).toBe("(geese");

  await search.fill("");
  await rules.getByLabel("Which rules to show").selectOption("Changed from Standard");
  expect(await shown(".gg-rule b")).toEqual(["Closed Wounds and Scars"]);
  await rules.getByLabel("Which rules to show").selectOption("Carrying");
  expect(await shown(".gg-rule-group h3")).toEqual([expect.stringMatching(/^Carrying\d+ of \d+ on$/)]);
});

test("each preset replaces the choices of the one before", async () => {
  const { gm, player1 } = await set(worldOf([]));
  const rules = await openRules(gm);
  const ticked = () =>
    Promise.all(["wounds", "festering-wounds"].map((id) => rules.locator(`[name=${id}]`).isChecked()));
  for (const [preset, expected] of [
    ["Perils", [true, true]],
    ["First Blood", [false, false]],
    ["Standard", [true, false]],
  ]) {
    await rules.getByRole("button", { name: preset }).click();
    await expect.poll(ticked).toEqual(expected);
    await expect.poll(() => isOn(player1, "festering-wounds")).toBe(expected[1]);
  }
});

test("a rule says which others it excludes and why, and switches them off", async () => {
  const { gm } = await set(worldOf([]));
  await gm.evaluate(() => game.system.api.rules.set("wounds-and-vigor", true));
  const row = (await openRules(gm)).locator(".gg-rule", { has: gm.locator("[name=body-grit]") });
  expect(await textOf(row)).toMatch(/Cannot be on with .*Wounds and Vigor.*\. \w.*\./);
  await row.locator("input").click();
  expect(await textOf(prompt(gm))).toMatch(/Off: .*Wounds and Vigor/);
  await answer(gm);
  await expect.poll(() => isOn(gm, "body-grit")).toBe(true);
  expect(await isOn(gm, "wounds-and-vigor")).toBe(false);
});

test("an exported choice of rules is imported in another world, and a bad file changes nothing", async () => {
  const listed = (page) => page.evaluate(() => game.system.api.rules.list());
  const { gm: author } = await set(worldOf([]));
  await author.evaluate(() => game.system.api.rules.usePreset("perils"));
  const chosen = await listed(author);
  const saving = author.waitForEvent("download");
  await (await openRules(author)).getByRole("button", { name: "Export" }).click();
  const text = await readFile(await (await saving).path(), "utf8");

  const { gm } = await set(worldOf([]));
  const before = await listed(gm);
  expect(before).not.toEqual(chosen);
  const rules = await openRules(gm);
  const pick = (content) =>
    rules.locator("[type=file]").setInputFiles({ name: "rules.json", mimeType: "", buffer: Buffer.from(content) });
  for (const [content, cause] of [
    [text.slice(0, 200), "not JSON"],
    [text.replace('"bleeding"', '"leeches"'), "leeches"],
    ['{"name": "Ada"}', "not a file of rules"],
  ]) {
    await pick(content);
    await expect.poll(() => notices(gm)).toContain(cause);
    expect(await listed(gm)).toEqual(before);
  }
  await pick(`\uFEFF${text.replaceAll("\n", "\r\n")}`);
  await expect.poll(() => listed(gm)).toEqual(chosen);
});
