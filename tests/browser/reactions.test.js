import { expect, test } from "vitest";
import {
  ada,
  attack,
  bandit,
  bram,
  button,
  cards,
  cardText,
  combat,
  d,
  dice,
  hpOf,
  idle,
  itemOf,
  openSheet,
  opportunity,
  press,
  served,
  spentPips,
  stored,
  trackerRow,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

test("an opportunity attack is one button on a foe's turn, and is gone with the reaction", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  await combat(gm, "startCombat");
  await trackerRow(player1, "Ada").locator(".gg-pip").first().waitFor();
  expect(await opportunity(player1, "Ada").count()).toBe(0);
  await combat(gm, "nextTurn");
  await dice(player1, d(20, 2));
  await served(player1, () => opportunity(player1, "Ada").click());
  expect(await cardText(player1)).toMatch(/Bandit 7 Miss.*Opportunity attack/);
  await expect.poll(() => spentPips(trackerRow(player1, "Ada"))).toEqual(["Reaction: spent"]);
  expect(await opportunity(player1, "Ada").count()).toBe(0);

  await press(player1, "Undo");
  await expect.poll(() => opportunity(player1, "Ada").count()).toBe(1);
});

test("the sheet and the tracker show what a turn has spent, until the next one", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  const move = (name, x) => (page) =>
    page.evaluate(async ([name, x]) => void (await game.scenes.active.tokens.getName(name).update({ x })), [name, x]);
  await combat(gm, "startCombat");
  await dice(player1, d(20, 2));
  await attack(player1, "Ada", "Bandit");
  await move("Bandit", 300)(gm);
  await served(player1, () => move("Ada", 100)(player1));
  const sheet = await openSheet(player1, "Ada", "combat");
  await served(player1, () => sheet.getByRole("button", { name: "Bonus action: free" }).click());
  const spent = ["Action: spent", "Bonus action: spent", "Movement: spent"];
  for (const place of [sheet, trackerRow(player1, "Ada")]) await expect.poll(() => spentPips(place)).toEqual(spent);
  expect(await stored(gm, "Bandit", "system.conditions")).toEqual([]);
  expect(await cards(player1).count()).toBe(1);

  await combat(gm, "nextRound");
  for (const place of [sheet, trackerRow(player1, "Ada")]) await expect.poll(() => spentPips(place)).toEqual([]);
});

test("the GM can move on from a reaction that its owner leaves open", async () => {
  const { gm, player1, all } = await set(worldOf([bandit(), ada()]));
  await combat(gm, "startCombat");
  await dice(gm, d(20, 10), d(10, 4));
  await attack(gm, "Bandit", "Ada");
  await idle(...all);
  expect(await button(player1, "Give Ground").count()).toBe(1);
  expect(await button(gm, "Roll damage").count()).toBe(0);
  await press(gm, "Take the hit");
  await press(gm, "Roll damage");
  expect(await hpOf(player1, "Ada")).toBe(24);
  expect(await button(player1, "Give Ground").count()).toBe(0);
  expect(await stored(gm, "Ada", "system.conditions")).toEqual([]);
});

test("a Counter that is not taken lapses with the turn", async () => {
  const { gm, player1, all } = await set(worldOf([bandit(), bram(), ada({ "system.attributes.ac.flat": 18 })]));
  await combat(gm, "startCombat");
  await dice(gm, d(20, 4));
  await attack(gm, "Bandit", "Ada", { dominance: "defender" });
  await idle(...all);
  expect(await button(player1, "Counter").count()).toBe(1);
  await combat(gm, "nextTurn");
  await expect.poll(() => button(player1, "Counter").count()).toBe(0);
});

test("a weapon sacrificed to block turns the hit and is Dulled, and Undo mends it", async () => {
  const { gm, player1 } = await set(worldOf([bandit(), ada()]));
  await combat(gm, "startCombat");
  await dice(gm, d(20, 7));
  const blow = await attack(gm, "Bandit", "Ada", { dominance: "defender" });
  await press(player1, "Block with the weapon");
  expect(await cardText(player1)).toMatch(/The Dagger is now: Dulled.*The blow is turned aside/);
  expect((await itemOf(gm, "Ada", "Dagger")).system.degradation).toBe(1);
  await press(gm, "Undo", blow);
  expect((await itemOf(gm, "Ada", "Dagger")).system.degradation).toBe(0);
  expect(await stored(gm, "Ada", "system.conditions")).toEqual([]);
});

test("a weapon strained with Dominance adds 1d6 to damage already dealt", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  await dice(player1, d(20, 10), d(4, 2), d(6, 5));
  await attack(player1, "Ada", "Bandit", { dominance: "attacker" });
  await press(player1, "Roll damage");
  expect(await hpOf(gm, "Bandit")).toBe(25);
  await press(player1, "Strain the weapon: +1d6");
  expect(await hpOf(gm, "Bandit")).toBe(20);
  expect((await itemOf(gm, "Ada", "Dagger")).system.degradation).toBe(1);
});
