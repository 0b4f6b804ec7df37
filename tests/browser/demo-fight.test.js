import { rmSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { unpackRelease } from "../content/packaged.js";
import {
  answer,
  button,
  cardText,
  closeWindows,
  d,
  dice,
  hpOf,
  idle,
  marks,
  openSheet,
  press,
  served,
  sit,
  stateOf,
  target,
  textOf,
  trackerRow,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

// The fight is played from the release's zip alone, unpacked outside the project.
const { folder, system } = unpackRelease();
afterAll(() => rmSync(folder, { recursive: true }));
const table = useTable({ dist: system });

async function swing(page, attacker, victim, values) {
  await target(page, victim);
  const sheet = await openSheet(page, attacker);
  await sheet.locator(".gg-to-hit").first().click();
  await served(page, () => answer(page, values));
  await closeWindows(page);
}

async function endTurn(page, next) {
  await page.locator("#combat [data-action=nextTurn]").click();
  await expect.poll(() => textOf(page.locator("#combat .combatant.active .name"))).toBe(next);
  await idle(page);
}

test.each([13, 14])(
  "the demo fight runs from initiative to an injury on the sheet in generation %i",
  async (generation) => {
    const world = await table.world("demo");
    const [gm, player] = await Promise.all(["gm", "player2"].map((user) => sit(world, user, { generation })));

    await dice(player, d(20, 20));
    await trackerRow(player, "Osric").locator("[data-action=rollInitiative]").click();
    await expect.poll(() => textOf(gm.locator("#combat .combatant .name").first())).toBe("Osric");
    const others = (await gm.locator("#combat .combatant .name").allTextContents()).slice(1);
    await dice(gm, d(20, ...others.map((name) => ({ "Brigand 1": 17, "Brigand 2": 15, Maud: 14 })[name] ?? 2)));
    await gm.locator("#combat [data-action=rollAll]").click();
    await expect.poll(() => gm.locator("#combat .initiative-input").count()).toBe(10);
    await gm.locator("#combat [data-action=startCombat]").click();

    // Osric's warhammer: 12 + 5 against AC 13, for 6 + 3.
    await dice(player, d(20, 12), d(8, 6));
    await swing(player, "Osric", "Brigand 1");
    expect(await cardText(player)).toContain("17 Hit");
    await press(player, "Roll damage");
    expect(await hpOf(gm, "Brigand 1")).toBe(13);
    await endTurn(player, "Brigand 1");

    // 15 + 4 beats Osric's AC of 18, but not 20. The shield is the worse for it.
    await dice(gm, d(20, 15));
    await swing(gm, "Brigand 1", "Osric");
    expect(await textOf(button(player, "Raise Shield"))).toContain("turns it into a miss");
    await press(player, "Raise Shield");
    expect(await cardText(player)).toContain("The blow is turned aside");
    expect(await stateOf(player, "Osric")).toMatchObject({ hp: 40, ac: 17 });
    await endTurn(gm, "Brigand 2");

    // 9 + 2 + 3 slashing meets Maud's threshold of 14.
    await dice(gm, d(20, 15), d(10, 9), d(6, 3));
    await swing(gm, "Brigand 2", "Maud", { extraDamage: "1d6" });
    await press(player, "Take the hit");
    await press(gm, "Roll damage");
    expect(await stateOf(player, "Maud")).toMatchObject({ hp: 17, risks: ["slashing"], wounds: [] });
    await expect.poll(() => marks(player, "Maud")).toEqual(["Wound Risks: 1"]);
    await endTurn(gm, "Maud");

    // 1 + 2 Constitution + 1 Coverage fails by 10. Her turn has begun, so she bleeds for it.
    await dice(player, d(20, 1));
    await press(player, "Confirmation Roll, DC 14");
    expect(await stateOf(player, "Maud")).toMatchObject({
      hp: 16,
      risks: [],
      wounds: ["slashing"],
      tokens: ["slashing"],
    });
    await expect.poll(() => marks(gm, "Maud")).toEqual(["Open Wounds: 1", "Bleeding: 1 HP a turn", "Injury Tokens: 1"]);
    await gm.locator("#combat [data-action=nextRound]").click();
    await expect.poll(() => textOf(player.locator("#combat .combatant.active .name"))).toBe("Osric");
    await endTurn(player, "Brigand 1");
    await endTurn(gm, "Brigand 2");
    await endTurn(gm, "Maud");
    expect(await stateOf(player, "Maud")).toMatchObject({ hp: 15, statuses: ["bleeding", "bloodied"] });

    // Medicine: 5 + 7 meets DC 12.
    await dice(player, d(20, 5));
    await trackerRow(player, "Maud").getByText("Stop the bleeding").click();
    await served(player, () => answer(player));
    expect(await stateOf(gm, "Maud")).toMatchObject({ bleeding: 0, wounds: ["slashing"], statuses: ["bloodied"] });

    await gm.locator("#combat [data-action=endCombat]").click();
    await served(gm, () => gm.locator(".dialog [data-action=yes]").click());

    // 12 is Minor: the higher of two d20s, + 2 Constitution + 2 proficiency, makes 14.
    await dice(player, d(6, 3, 3, 3, 3), d(20, 4, 10));
    await press(player, "Severity 1 injury (slashing)");
    expect(await cardText(player)).toContain("Minor");
    await press(player, "Injury roll (slashing)");
    expect(await stateOf(gm, "Maud")).toMatchObject({ hp: 15, tokens: [], injuries: ["Festering Wound"] });
    const sheet = await openSheet(player, "Maud");
    expect(await textOf(sheet.locator(".gg-injury"))).toContain("Festering Wound");
  },
);
