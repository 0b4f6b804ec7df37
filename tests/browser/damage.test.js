import { expect, test } from "vitest";
import {
  ada,
  answer,
  attack,
  automate,
  bandit,
  bram,
  button,
  cards,
  cardText,
  combat,
  d,
  damage,
  dice,
  gear,
  hpOf,
  openSheet,
  press,
  prompt,
  served,
  stateOf,
  target,
  token,
  tokenOn,
  working,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";
import { recordWrites } from "./support/table.js";

const set = useTable().seat(["gm", "player1", "player2"]);
const quickDamage = (page) => page.locator("#combat [data-action=ggDamage]").click();

test("damage to one unlinked bandit spares the others and the actor in the sidebar", async () => {
  const names = ["First", "Second", "Third"];
  const { gm } = await set(
    worldOf(
      [bandit()],
      names.map((name) => token(bandit(), { name })),
    ),
  );
  await combat(gm, "startCombat");
  await damage(gm, "Second", 12);
  expect(await stateOf(gm, "Second")).toMatchObject({ hp: 18, risks: ["slashing"] });
  for (const name of ["First", "Third", "Bandit"]) expect(await stateOf(gm, name)).toMatchObject({ hp: 30, risks: [] });
});

test("a player's damage to her own armored character equals the GM's", async () => {
  const { gm, player1 } = await set(worldOf([ada({ items: [gear("Coat of Plates")] })]));
  await damage(player1, "Ada", 9);
  expect(await hpOf(gm, "Ada")).toBe(23);
  await damage(gm, "Ada", 9);
  expect(await hpOf(gm, "Ada")).toBe(16);
});

test("a player's hit on a bandit is applied through the GM", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  const writes = recordWrites(player1);
  await dice(player1, d(20, 10), d(4, 3));
  await attack(player1, "Ada", "Bandit");
  await press(player1, "Roll damage");
  expect(await hpOf(gm, "Bandit")).toBe(24);
  expect(new Set(writes.map(({ type }) => type))).toEqual(new Set(["ChatMessage"]));
});

test.each([
  ["Apply", 25],
  ["Dismiss", 30],
])("a player's applyDamage on a foe waits for the GM, whose %s leaves it at %i", async (choice, hp) => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  await automate(gm);
  await damage(player1, "Bandit", 5);
  expect(await hpOf(gm, "Bandit")).toBe(30);
  expect(await cardText(player1)).toContain("Waiting: A GM's consent");
  expect(await button(player1, choice).count()).toBe(0);
  await press(gm, choice);
  expect(await hpOf(gm, "Bandit")).toBe(hp);
});

test.each([
  ["player1", "player2"],
  ["player2", "player1"],
])("a double-clicked blast hits each character once, with %s saving before %s", async (...order) => {
  const seats = await set(worldOf([ada(), bram()]));
  const { gm } = seats;
  await target(gm, "Ada", "Bram");
  await quickDamage(gm);
  await prompt(gm).locator("[name=amount]").fill("2d6");
  await prompt(gm).locator("[name=ability]").selectOption("dex");
  await prompt(gm).locator("[name=dc]").fill("13");
  await dice(gm, d(6, 5, 6));
  await served(gm, () => prompt(gm).locator("button[type=submit]").dblclick());
  for (const user of order) {
    await dice(seats[user], d(20, user === "player1" ? 13 : 12));
    await served(seats[user], () => button(seats[user], "Dexterity save").dblclick());
  }
  expect([await hpOf(gm, "Ada"), await hpOf(gm, "Bram")]).toEqual([25, 19]);
  expect(await cards(gm).count()).toBe(1);
});

test("the GM's dialog deals damage, heals up to the maximum and grants temporary hit points", async () => {
  const { gm } = await set(worldOf([ada()]));
  await tokenOn(gm, "Ada").locator("[data-action=select]").click();
  for (const [amount, type, hp] of [
    ["9", "fire", 21],
    ["4", "healing", 25],
    ["50", "healing", 30],
    ["5", "temphp", 30],
    ["7", "cold", 28],
  ]) {
    await quickDamage(gm);
    await served(gm, () => answer(gm, { amount, type }));
    expect(await hpOf(gm, "Ada")).toBe(hp);
  }
});

test("the card names DR, Soak and resistance, and its steps add up to the damage taken", async () => {
  const items = [gear("Aketon"), gear("Coat of Plates", { "system.dr.bludgeoning": 2 })];
  const { player1 } = await set(worldOf([ada({ items, "system.traits.dr.value": ["bludgeoning"] })]));
  await damage(player1, "Ada", 18, "bludgeoning");
  expect(await working(player1, "damage taken")).toEqual([
    ["bludgeoning damage taken", "7"],
    ["Dealt", "18"],
    ["DR (Coat of Plates)", "−2"],
    ["Soak (Aketon)", "−1"],
    ["Resistance", "−8"],
  ]);
  expect(await hpOf(player1, "Ada")).toBe(23);
});

test("on auto, one click takes an attack to applied damage, with one write for each actor and one for effects", async () => {
  const items = [gear("Shield")];
  const { gm, player1 } = await set(worldOf([ada(), bandit({ items, "system.attributes.hp.value": 20 })]));
  await automate(gm);
  await combat(gm, "startCombat");
  await target(player1, "Bandit");
  const sheet = await openSheet(player1, "Ada");
  const writes = recordWrites(gm);
  await dice(player1, d(20, 10), d(4, 4));
  await served(player1, () =>
    sheet
      .locator(".gg-to-hit")
      .first()
      .click({ modifiers: ["Shift"] }),
  );
  expect(await stateOf(gm, "Bandit")).toMatchObject({ hp: 13, ac: 12, statuses: ["bloodied"] });
  const toActors = writes.filter(({ type }) => type !== "ChatMessage");
  expect(toActors.map(({ type, operation }) => `${operation} ${type}`)).toEqual([
    "update Actor",
    "update Actor",
    "create ActiveEffect",
  ]);
  expect(toActors[0].ids).toEqual([ada()._id]);
  expect(toActors[1].ids).not.toEqual([ada()._id]);
});

test("a blow from Bloodied to dying also takes one write for the actor and one for its effects", async () => {
  const { gm } = await set(worldOf([ada({ "system.attributes.hp.value": 12 })]));
  await automate(gm);
  await combat(gm, "startCombat");
  const writes = recordWrites(gm);
  await damage(gm, "Ada", 12);
  expect((await stateOf(gm, "Ada")).statuses).toContain("dying");
  expect(writes.map(({ type }) => type).filter((type) => type !== "ChatMessage")).toEqual(["Actor", "ActiveEffect"]);
});
