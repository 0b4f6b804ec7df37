import { expect, test } from "vitest";
import {
  ada,
  attack,
  bandit,
  cardText,
  closeWindows,
  d,
  damage,
  dice,
  enter,
  gear,
  idle,
  idOf,
  openSheet,
  stateOf,
  stored,
  textOf,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";
import { recordWrites } from "./support/table.js";

const set = useTable().seat(["gm", "player1"]);
const daggers = (count) =>
  Array.from({ length: count }, (_, index) =>
    gear("Dagger", { _id: idOf(`dagger ${index}`), name: `Dagger ${index}` }),
  );
const worn = (page) =>
  page.evaluate(() =>
    named("Ada")
      .itemTypes.armor.filter(({ system }) => system.equipped)
      .map(({ name }) => name),
  );
const row = (sheet, name) => sheet.locator(".gg-tab.active [data-item-id]", { hasText: name });

test("Brenna's sheet shows the figures of the worked example, and explains her AC on hover", async () => {
  const items = ["Aketon", "Coat of Plates", "Chain Shirt", "Chain Coif"].map((name) => gear(name));
  const { player1 } = await set(
    worldOf([ada({ name: "Brenna", items, "system.details.level": 5, "system.abilities.dex.value": 14 })]),
  );
  const sheet = await openSheet(player1, "Brenna");
  expect(await textOf(sheet.locator(".gg-vitals dd"))).toMatch(/^15 14 \+3 \+2/);
  expect(await textOf(sheet.locator(".gg-ledger .gg-figure-number"))).toBe("0/5");
  expect(await textOf(sheet.locator(".gg-coverage"))).toBe("2");
  await sheet.locator(".gg-ac").hover();
  expect(await player1.locator("#tooltip").innerText()).toMatch(/Aketon \+1\n.*Chain Shirt \+2/s);
});

test("opening the sheet of an unlinked token with 90 items writes nothing", async () => {
  const { gm } = await set(worldOf([bandit({ items: daggers(90) })]));
  const writes = recordWrites(gm);
  const sheet = await openSheet(gm, "Bandit", "gear");
  expect(await sheet.locator(".gg-tab.active .gg-row").count()).toBe(90);
  await closeWindows(gm);
  await idle(gm);
  expect(writes).toEqual([]);
});

test("scroll, focus and half-typed text stay while the GM damages Ada", async () => {
  const { gm, player1 } = await set(worldOf([ada({ items: daggers(60) })]));
  const sheet = await openSheet(player1, "Ada", "gear");
  const [before, last] = [58, 59].map((index) => row(sheet, `Dagger ${index}`).locator(".gg-quantity"));
  const scroll = () => sheet.locator(".gg-tab.active").evaluate(({ scrollTop }) => scrollTop);
  await last.scrollIntoViewIfNeeded();
  await before.fill("3");
  await player1.keyboard.press("Tab");
  await expect.poll(() => before.getAttribute("value")).toBe("3");
  expect(await player1.evaluate(() => document.activeElement.ariaLabel)).toBe("Delete: Dagger 58");
  await last.selectText();
  await player1.keyboard.type("4");
  const scrolled = await scroll();
  expect(scrolled).toBeGreaterThan(0);

  await damage(gm, "Ada", 5);
  await expect.poll(() => sheet.locator("[name='system.attributes.hp.value']").inputValue()).toBe("25");
  expect(await scroll()).toBe(scrolled);
  expect(await stored(gm, "Ada", "items.59.system.quantity")).toBe(1);
  await player1.keyboard.type("2");
  await player1.keyboard.press("Tab");
  await expect.poll(() => stored(gm, "Ada", "items.59.system.quantity")).toBe(42);
});

test("typing in one field after another saves each, and keeps the cursor in the next", async () => {
  const { gm, player1 } = await set(worldOf([ada()]));
  const sheet = await openSheet(player1, "Ada");
  await sheet.locator("[name='system.attributes.hp.max']").fill("40");
  await player1.keyboard.press("Tab");
  await expect.poll(() => sheet.locator("[name='system.attributes.hp.value']").inputValue()).toBe("40");
  await player1.keyboard.type("6");
  await player1.keyboard.press("Enter");
  await expect.poll(() => stored(gm, "Ada", "system.attributes.hp")).toEqual({ value: 40, max: 40, temp: 6, lost: 0 });
});

test("armor dragged from a compendium is worn where its layer is free, and a second piece takes off the first", async () => {
  const { player1 } = await set(worldOf([ada()]));
  const sheet = await openSheet(player1, "Ada", "gear");
  await player1.evaluate(() => void named("Ada").sheet.setPosition({ left: 560 }));
  await player1.locator("[data-panel=compendium]").dispatchEvent("click");
  for (const name of ["Chain Shirt", "Scale Mail"]) {
    await player1.locator("#compendium [type=search]").fill(name);
    const entry = player1.locator("#compendium .directory-item", { has: player1.getByText(name, { exact: true }) });
    await entry.dragTo(sheet.locator(".gg-tab.active"), { sourcePosition: { x: 8, y: 8 } });
    await row(sheet, name).waitFor();
  }
  expect(await worn(player1)).toEqual(["Chain Shirt"]);
  await row(sheet, "Scale Mail").getByText("Worn").click();
  await expect.poll(() => worn(player1)).toEqual(["Scale Mail"]);
  expect((await stateOf(player1, "Ada")).ac).toBe(13);
});

test("of two pieces for one layer that arrive or are put on in one call, only the later is worn", async () => {
  const { player1 } = await set(worldOf([ada({ items: [gear("Padded Jack")] })]));
  const pieces = ["Chain Shirt", "Scale Mail", "Aketon"].map((name) => gear(name));
  await player1.evaluate(async (pieces) => void (await named("Ada").createEmbeddedDocuments("Item", pieces)), pieces);
  expect(await worn(player1)).toEqual(["Scale Mail", "Aketon"]);
  await player1.evaluate(async () => {
    const { items } = named("Ada");
    const updates = ["Padded Jack", "Chain Shirt"].map((name) => ({
      _id: items.getName(name).id,
      "system.equipped": true,
    }));
    await named("Ada").updateEmbeddedDocuments("Item", updates);
  });
  expect(await worn(player1)).toEqual(["Chain Shirt", "Aketon"]);
});

test("a weapon dragged up the list stays there", async () => {
  const { player1 } = await set(worldOf([ada({ items: daggers(3) })]));
  const sheet = await openSheet(player1, "Ada", "gear");
  await row(sheet, "Dagger 2").locator("img").dragTo(row(sheet, "Dagger 0"));
  await expect
    .poll(() => textOf(sheet.locator(".gg-tab.active [data-action=openItem]")))
    .toBe("Dagger 2 Dagger 0 Dagger 1");
});

test("a weapon's dice and properties, edited on its sheet, change the attack", async () => {
  const { player1 } = await set(worldOf([ada({ "system.abilities.dex.value": 20 })]));
  const sheet = await openSheet(player1, "Ada");
  expect(await textOf(row(sheet, "Dagger"))).toContain("1d4 + 5 piercing +7");
  await row(sheet, "Dagger").locator("[data-action=openItem]").click();
  const item = player1.locator(".gg-item");
  await enter(item.locator("[name='system.damage.formula']"), "2d6");
  await expect.poll(() => textOf(row(sheet, "Dagger"))).toContain("2d6 + 5 piercing");
  await item.locator("[data-action=removeProperty][data-property=finesse]").click();
  await expect.poll(() => textOf(row(sheet, "Dagger"))).toContain("2d6 + 3 piercing +5");
  await item.locator("[name=addProperty]").selectOption("reach");
  await expect.poll(() => textOf(row(sheet, "Dagger"))).toContain("Reach");
});

test.each([
  ["Chain Shirt", "ac", "4", 4],
  ["Climbing", "specialty", "Ice", "Ice"],
  ["Broken Nose", "description", "Set badly.", "Set badly."],
])("the sheet of %s saves its %s", async (name, path, typed, value) => {
  const { gm, player1 } = await set(worldOf([ada({ items: [gear(name)] })]));
  await player1.evaluate(async () => void (await named("Ada").items.contents[0].sheet.render({ force: true })));
  await enter(player1.locator(`.gg-item [name='system.${path}']`), typed);
  await expect.poll(() => stored(gm, "Ada", `items.0.system.${path}`)).toBe(value);
});

test("an Active Effect raises AC, and neither an edit nor damage saves it into the actor", async () => {
  const changes = ["attributes.ac.bonus", "abilities.dex.value"].map((path) => ({
    key: `system.${path}`,
    mode: 2,
    value: "2",
  }));
  const { gm, player1 } = await set(worldOf([ada({ effects: [{ name: "Blessing", changes }] }), bandit()]));
  const sheet = await openSheet(player1, "Ada");
  expect(await textOf(sheet.locator(".gg-ac dd"))).toBe("13");
  await enter(sheet.locator("[name='system.attributes.movement.walk']"), "25");
  await expect.poll(() => stored(gm, "Ada", "system.attributes.movement.walk")).toBe(25);
  await dice(gm, d(20, 8));
  await attack(gm, "Bandit", "Ada");
  expect(await cardText(gm)).toContain("12 Miss");
  await damage(gm, "Ada", 5);
  await gm.evaluate(async () => void (await named("Ada").effects.getName("Blessing").delete()));
  expect(await stateOf(gm, "Ada")).toMatchObject({ hp: 25, ac: 10 });
});
