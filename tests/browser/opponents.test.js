import { expect, test } from "vitest";
import { build } from "../rules/opponents/support.js";
import {
  ada,
  automate,
  bandit,
  cardText,
  combat,
  d,
  dice,
  idle,
  idOf,
  itemOf,
  notices,
  prompt,
  served,
  textOf,
  trackerRow,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

test("a GM builds a boss, sees it change, and gets the NPC that was shown", async () => {
  const { gm } = await set(worldOf([ada()]));
  await gm.locator("[data-tool=opponent]").click();
  const builder = gm.locator(".gg-opponent");
  const figure = (id) => textOf(builder.locator(`[data-figure=${id}] b`));
  const turnTo = (name) => builder.getByRole("button", { name, exact: true }).click();
  async function edit(act) {
    const form = await builder.locator(".gg-opponent-form").elementHandle();
    await act();
    await gm.waitForFunction((element) => !element.isConnected, form, { polling: 10 });
  }
  const pick = (label, option) =>
    edit(() => builder.getByLabel(label, { exact: true }).selectOption({ label: option }));
  const tick = (label) => edit(() => builder.getByLabel(label, { exact: true }).click());

  await turnTo("Damage");
  await tick("Injury Token, for 20");
  expect(await notices(gm)).toContain("would leave its attacks none");
  expect(await builder.getByLabel("Injury Token, for 20").isChecked()).toBe(false);

  await turnTo("Concept");
  await builder.getByLabel("Name", { exact: true }).fill("Black <b>Hugh</b>");
  await pick("Challenge rating", "7");
  await pick("Class", "Paladin");
  await pick("Power tier", "Boss (2)");
  await dice(gm, d(6, 6, 6, 5, 1, ...Array(17).fill(4)));
  await edit(() => builder.getByText("Roll the scores").click());
  expect(await builder.getByLabel("Strength", { exact: true }).inputValue()).toBe("17");
  await turnTo("Arms");
  await pick("Weapon in hand", "Warhammer");
  await turnTo("Damage");
  await tick("Prone");
  await pick("Damage to set aside", "10");
  await turnTo("Abilities");
  await tick("Bless");
  expect(await gm.evaluate(() => document.activeElement.value)).toBe("bless");
  await turnTo("Final touches");
  await pick("Attack bonus", "+1");
  expect([await figure("cr"), await figure("attack"), await textOf(builder.locator("header h3"))]).toEqual([
    "10",
    "+8",
    "Black <b>Hugh</b>",
  ]);
  const hp = Number(await figure("hp"));

  await builder.getByRole("button", { name: "Create NPC" }).dblclick();
  await gm.waitForFunction(() => game.actors.find(({ type }) => type === "npc")?.sheet.rendered);
  const made = await gm.evaluate(() =>
    game.actors
      .filter(({ type }) => type === "npc")
      .map(({ system, items }) => [system.details.cr, system.attributes.hp.value, items.map(({ name }) => name)]),
  );
  expect(made).toEqual([
    [10, hp, expect.arrayContaining(["Warhammer", "Multiattack", "Telling Blow: Prone", "Divine Smite", "Bless"])],
  ]);
});

test("after a character's turn the tracker offers the GM one legendary action, and the player sees none", async () => {
  const { source } = build({ name: "Hugh", cr: 2, tier: 2, weapons: ["mace"] });
  const items = source.items.map((item) => ({ ...item, _id: idOf(item.name) }));
  const { gm, player1, all } = await set(worldOf([ada(), { ...source, items, _id: idOf("Hugh") }, bandit()]));
  await automate(gm);
  await combat(gm, "startCombat");
  await combat(gm, "nextTurn");
  await idle(...all);
  const offer = trackerRow(gm, "Hugh").locator(".gg-legendary");
  await offer.waitFor();
  expect(await offer.locator("button").allTextContents()).toEqual(["Attack", "Move", "Multiattack (Costs 2 Actions)"]);
  expect(await player1.locator(".gg-legendary").count()).toBe(0);

  await offer.getByRole("button", { name: "Attack", exact: true }).click();
  await prompt(gm).getByLabel("Ada").check();
  await dice(gm, d(20, 2));
  await served(gm, () => prompt(gm).locator("button[type=submit]").click());
  await idle(...all);
  expect(await cardText(player1)).toMatch(/Ada.*Miss/);
  await offer.waitFor({ state: "detached" });
  expect((await itemOf(gm, "Hugh", "Legendary Actions")).system.used).toBe(0);
});
