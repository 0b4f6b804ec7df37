import { expect, test } from "vitest";
import { catalog } from "../../packs/srd/index.ts";
import { GEAR_TYPES } from "../../src/rules/items.ts";
import {
  ada,
  answer,
  bandit,
  bram,
  button,
  cardText,
  closeWindows,
  combat,
  d,
  damage,
  dice,
  enter,
  gear,
  hpOf,
  idle,
  idOf,
  notices,
  OBSERVER,
  openSheet,
  press,
  prompt,
  served,
  stored,
  textOf,
  trackerRow,
  update,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1", "player2"]);

function thing(name, system = {}) {
  const found = catalog.find(GEAR_TYPES, name);
  return { ...found, _id: idOf(name), system: { ...found.system, ...system } };
}

const row = (sheet, name) => sheet.locator(".gg-gear .gg-row", { has: sheet.page().getByText(name, { exact: true }) });
const coin = (sheet, key) => sheet.locator(`[data-coin=${key}]`);
const meter = (sheet, name) => sheet.getByRole("meter", { name }).getAttribute("aria-valuenow");
const coinsOf = (page, name) => stored(page, name, "system.currency");

const holdings = (page, name) =>
  page.evaluate(
    (name) =>
      named(name)
        .items.map((item) => `${item.system.quantity} ${item.name}`)
        .sort(),
    name,
  );

const whereIs = (page, name) =>
  page.evaluate((name) => {
    const { items } = named("Ada");
    const { place, container } = items.getName(name).system;
    return `${place} ${items.get(container)?.name ?? ""}`.trim();
  }, name);

test("the purse earns, pays with change and refuses too much, and coins are given and split", async () => {
  const { gm, player1 } = await set(worldOf([ada({ "system.currency.gp": 2 }), bram()]));
  const sheet = await openSheet(player1, "Ada", "gear");
  await coin(sheet, "gp").fill("+5");
  await damage(gm, "Ada", 1);
  await expect.poll(() => sheet.locator("[name='system.attributes.hp.value']").inputValue()).toBe("29");
  expect((await coinsOf(gm, "Ada")).gp).toBe(2);
  await served(player1, () => player1.keyboard.press("Enter"));
  await expect.poll(() => coin(sheet, "gp").inputValue()).toBe("7");
  await served(player1, () => enter(coin(sheet, "sp"), "-6"));
  await enter(coin(sheet, "pp"), "-1");
  await expect.poll(() => notices(player1)).toContain("1 pp is more than the purse holds: 6 gp, 4 sp");

  await sheet.getByRole("button", { name: "Give coins" }).click();
  await served(player1, () => answer(player1, { to: "Bram", gp: "2" }));
  await sheet.getByRole("button", { name: "Split coins" }).click();
  await served(player1, () => answer(player1));
  expect(await cardText(player1)).toMatch(/Receives 2 gp, 2 sp/);
  expect([await coinsOf(gm, "Ada"), await coinsOf(gm, "Bram")]).toMatchObject([
    { gp: 2, sp: 2 },
    { gp: 4, sp: 2 },
  ]);
});

test("a dropped pack is unpacked and packed, things move by keyboard and by drag, and outlive their container", async () => {
  const { player1 } = await set(worldOf([ada()]));
  const sheet = await openSheet(player1, "Ada", "gear");
  await player1.evaluate(() => void named("Ada").sheet.setPosition({ left: 560 }));
  await player1.locator("[data-panel=compendium]").dispatchEvent("click");
  await player1.locator("#compendium [type=search]").fill("Explorer's Pack");
  const entry = player1.locator("#compendium .directory-item", {
    has: player1.getByText("Explorer's Pack", { exact: true }),
  });
  await entry.dragTo(sheet.locator(".gg-gear-summary"), { sourcePosition: { x: 8, y: 8 } });
  await row(sheet, "Bedroll").waitFor();
  expect([await whereIs(player1, "Bedroll"), await meter(sheet, "Stowed")]).toEqual(["stowed Backpack", "2"]);

  await row(sheet, "Torch").getByRole("button", { name: "Move" }).press("Enter");
  await answer(player1, { spot: "Prepared" });
  await expect.poll(() => notices(player1)).toContain("it needs 10, with 7 free");
  await answer(player1, { quantity: "2" });
  await expect.poll(() => meter(sheet, "Prepared")).toBe("3");

  await row(sheet, "Dagger").getByText("Wielded").click();
  await expect.poll(() => stored(player1, "Ada", "items.0.system.equipped")).toBe(false);
  await row(sheet, "Dagger").locator("img").dragTo(row(sheet, "Backpack"));
  await expect.poll(() => whereIs(player1, "Dagger")).toBe("stowed Backpack");
  await sheet.getByRole("button", { name: "Tidy" }).click();
  await expect.poll(() => whereIs(player1, "Dagger")).toBe("prepared");
  await served(player1, () => sheet.getByRole("button", { name: "Stack" }).click());
  expect(await holdings(player1, "Ada")).toContain("10 Torch");

  await player1.evaluate(async () => void (await named("Ada").items.getName("Backpack").delete()));
  await expect.poll(() => textOf(sheet.locator("[data-place=other]"))).toMatch(/Bedroll.*Torch/);
});

test("a full backpack dragged onto another player's sheet is handed over, and Undo brings it back as it was", async () => {
  const items = [thing("Backpack"), thing("Torch", { quantity: 3, container: idOf("Backpack") })];
  const friend = bram({ items: [] });
  friend.ownership.default = OBSERVER;
  const { gm, player1 } = await set(worldOf([ada({ items }), friend]));
  const systems = async () =>
    (await stored(gm, "Ada", "items")).map(({ name, img, system }) => [name, img, system]).sort();
  const before = await systems();
  await openSheet(player1, "Ada", "gear");
  await player1.evaluate(async () => {
    named("Ada").sheet.setPosition({ left: 0 });
    await named("Bram").sheet.render({ force: true });
    named("Bram").sheet.setPosition({ left: 560 });
  });
  const [own, other] = [0, 1].map((index) => player1.locator(".gg-creature").nth(index));
  await served(player1, () =>
    row(own, "Backpack")
      .locator("img")
      .dragTo(other, { targetPosition: { x: 600, y: 400 } }),
  );
  expect([await holdings(gm, "Ada"), await holdings(gm, "Bram")]).toEqual([[], ["1 Backpack", "3 Torch"]]);
  await closeWindows(player1);
  await press(player1, "Undo");
  expect([await systems(), await holdings(gm, "Bram")]).toEqual([before, []]);
});

const foe = () =>
  bandit({
    "system.currency.gp": 9,
    items: [gear("Broadaxe"), gear("Club", { name: "Bite", "system.category": "natural" })],
  });

test("two players loot an unlinked token at once, and its things exist once", async () => {
  const { gm, player1, player2, all } = await set(worldOf([ada(), bram(), foe()]));
  await update(gm, "Bandit", { "system.attributes.hp.value": 2 });
  const death = await damage(gm, "Bandit", 3, "fire");
  await idle(...all);
  await button(player1, "Loot", death).click();
  await trackerRow(player2, "Bandit").getByRole("button", { name: "Loot" }).click();
  for (const page of [player1, player2]) await prompt(page).waitFor();
  expect(await textOf(prompt(player1))).toMatch(/Belongings Broadaxe Coins 9 gp/);
  await Promise.all([answer(player1), answer(player2)]);
  await expect.poll(async () => (await notices(player1)) + (await notices(player2))).toContain("no longer there");
  await idle(...all);
  const party = [await holdings(gm, "Ada"), await holdings(gm, "Bram")].flat().sort();
  expect([party, await holdings(gm, "Bandit")]).toEqual([["1 Broadaxe", "1 Dagger", "1 Dagger"], ["1 Bite"]]);
  expect((await coinsOf(gm, "Ada")).gp + (await coinsOf(gm, "Bram")).gp).toBe(9);
  expect(await gm.evaluate(() => game.actors.getName("Bandit").items.size)).toBe(2);
  await expect.poll(() => button(player1, "Loot", death).count()).toBe(0);
  await press(gm, "Undo");
  expect([await holdings(gm, "Bandit"), (await coinsOf(gm, "Bandit")).gp]).toEqual([["1 Bite", "1 Broadaxe"], 9]);
});

test("an unconscious foe is looted once the GM allows it", async () => {
  const { gm, player1, all } = await set(worldOf([ada(), foe()]));
  await gm.evaluate(async () => void (await named("Bandit").toggleStatusEffect("unconscious")));
  await served(player1, () => trackerRow(player1, "Bandit").getByRole("button", { name: "Ask to loot" }).click());
  expect(await button(player1, "Allow").count()).toBe(0);
  await press(gm, "Allow");
  await idle(...all);
  await button(player1, "Loot").click();
  await served(player1, () => answer(player1));
  expect(await holdings(gm, "Ada")).toContain("1 Broadaxe");
});

test("a dying friend's card offers a potion to the player who carries one", async () => {
  const potions = thing("Potion of Healing", { quantity: 2 });
  const { gm, player1, player2, all } = await set(
    worldOf([ada({ items: [potions] }), bram({ "system.attributes.hp.value": 2 })]),
  );
  await gm.evaluate(() => game.system.api.rules.usePreset("first-blood"));
  await combat(gm, "startCombat");
  const fall = await damage(gm, "Bram", 3, "fire");
  await idle(...all);
  expect(await button(player2, "Give a potion").count()).toBe(0);
  await dice(player1, d(4, 3, 4));
  await press(player1, "Give a potion", fall);
  expect([await hpOf(gm, "Bram"), await holdings(gm, "Ada")]).toEqual([9, ["1 Potion of Healing"]]);
});

test("the Gear tab shows a load, attunes three things, lights a torch, counts charges and starts a lift", async () => {
  const rings = ["Protection", "Warmth", "Jumping", "Evasion"].map((name) => thing(`Ring of ${name}`));
  const items = [
    ...rings,
    thing("Wand of Magic Missiles", { used: 2 }),
    thing("Torch"),
    thing("Chest", { weight: 100 }),
  ];
  const { gm, player1 } = await set(worldOf([ada({ items })]));
  await gm.evaluate(() => game.system.api.rules.set("realistic-encumbrance", true));
  const sheet = await openSheet(player1, "Ada", "gear");
  await expect
    .poll(() => textOf(sheet.locator(".gg-load")))
    .toMatch(/Medium load.*of 307 lb.*Soft Exhaustion in 6 hours/);
  await row(sheet, "Chest").getByText("Set down").click();
  await expect.poll(() => textOf(sheet.locator(".gg-load"))).toContain("Light load");
  for (const [index, { name }] of rings.entries()) {
    await sheet.getByRole("button", { name: `Attuned: ${name}` }).click();
    await expect.poll(() => meter(sheet, "Attuned")).toBe(String(Math.min(3, index + 1)));
  }
  await expect.poll(() => notices(player1)).toContain("attuned to 3 items already");
  await row(sheet, "Torch").getByText("Lit").click();
  await expect.poll(() => stored(player1, "Ada", "items.5.system.equipped")).toBe(true);
  expect(await textOf(row(sheet, "Wand of Magic Missiles"))).toContain("5/7 Use");
  await sheet.getByRole("button", { name: "Deadlift" }).click();
  await served(player1, () => answer(player1, { "amount-deadlift": "500" }));
  expect(await cardText(player1)).toMatch(/Deadlifts 500 lb.*3 round.*Put the weight down/);
});

test("a hoard of 1,000 things lists a hundred until all are asked for", async () => {
  const items = Array.from({ length: 1000 }, (_, index) => ({
    ...thing("Mace", { place: "other" }),
    _id: idOf(`mace ${index}`),
  }));
  const { player1 } = await set(worldOf([ada({ items })]));
  const sheet = await openSheet(player1, "Ada", "gear");
  const rows = () => sheet.locator(".gg-gear .gg-row").count();
  expect([await rows(), await meter(sheet, "Load")]).toEqual([100, String(1000 * items[0].system.weight)]);
  await sheet.getByText("Show all 1000").click();
  await expect.poll(rows, { timeout: 15_000 }).toBe(1000);
});
