import { describe, expect, test } from "vitest";
import {
  ada,
  answer,
  attack,
  bandit,
  cardText,
  combat,
  d,
  dice,
  enter,
  openSheet,
  served,
  stateOf,
  tokenOn,
  update,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const table = useTable();

describe.each([13, 14])("a token in generation %i", (generation) => {
  const set = table.seat(["gm", "player1"], { generation });
  const icons = (page) =>
    tokenOn(page, "Ada")
      .locator(".token-statuses img")
      .evaluateAll((found) => found.map(({ alt }) => alt));

  test("shows Bloodied and dying as its bar is edited, and takes no wound from it", async () => {
    const { gm, player1 } = await set(worldOf([ada()]));
    const bar = tokenOn(player1, "Ada").locator("[name=bar1]");
    const type = (text) => served(player1, () => bar.fill(text).then(() => bar.press("Enter")));
    await type("-15");
    expect(await stateOf(gm, "Ada")).toMatchObject({ hp: 15, risks: [], wounds: [] });
    await expect.poll(() => icons(gm)).toEqual(["Bloodied"]);
    await type("0");
    await expect.poll(() => icons(gm)).toContain("Dying");
    await type("30");
    expect((await stateOf(gm, "Ada")).statuses).not.toContain("dying");
  });

  test("switches a status that then counts in an attack", async () => {
    const { gm, player1 } = await set(worldOf([ada(), bandit()]));
    await tokenOn(player1, "Ada").locator("[data-action=statuses]").click();
    const toggle = () => served(player1, () => tokenOn(player1, "Ada").locator("[data-status-id=prone]").click());
    await toggle();
    await expect.poll(() => icons(gm)).toEqual(["Prone"]);
    await dice(gm, d(20, 2, 3));
    await attack(gm, "Bandit", "Ada");
    expect(await cardText(gm)).toContain("Advantage: Foe is Prone");
    await toggle();
    await expect.poll(() => icons(gm)).toEqual([]);
  });
});

describe("the sheet", () => {
  const set = table.seat(["gm", "player1"]);

  test.each(["risks", "wounds", "tokens"])(
    "lets the GM, and no player, add to and remove from the %s",
    async (list) => {
      const { gm, player1 } = await set(worldOf([ada()]));
      await combat(gm, "startCombat");
      const sheet = await openSheet(gm, "Ada");
      await sheet.locator("[data-action=addEntry]").click();
      await served(gm, () => answer(gm, { list, type: "fire" }));
      expect((await stateOf(player1, "Ada"))[list]).toEqual(["fire"]);
      expect(
        await (await openSheet(player1, "Ada")).locator("[data-action=addEntry], [data-action=removeEntry]").count(),
      ).toBe(0);
      await served(gm, () => sheet.locator("[data-action=removeEntry]").click());
      expect((await stateOf(player1, "Ada"))[list]).toEqual([]);
    },
  );

  test("wakes Ada when the GM removes the wound that was one too many", async () => {
    const { gm } = await set(worldOf([ada()]));
    await dice(gm, d(4, 1, 1));
    await update(gm, "Ada", { "system.wounds.open": Array(5).fill({ type: "slashing" }) });
    expect((await stateOf(gm, "Ada")).statuses).toContain("unconscious");
    const sheet = await openSheet(gm, "Ada");
    await served(gm, () => sheet.locator(".gg-entry-wounds [data-action=removeEntry]").first().click());
    expect((await stateOf(gm, "Ada")).statuses).not.toContain("unconscious");
  });

  test("takes -20 off the hit points, with no wound", async () => {
    const { gm, player1 } = await set(worldOf([ada()]));
    const sheet = await openSheet(player1, "Ada");
    await served(player1, () => enter(sheet.locator("[name='system.attributes.hp.value']"), "-20"));
    expect(await stateOf(gm, "Ada")).toMatchObject({ hp: 10, risks: [], statuses: ["bloodied"] });
  });
});
