import { expect, test } from "vitest";
import {
  ada,
  answer,
  attack,
  bandit,
  button,
  cardText,
  combat,
  d,
  damage,
  dice,
  gear,
  hpOf,
  idle,
  notices,
  press,
  served,
  stateOf,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1", "player2"]);

async function amend(page, values) {
  await button(page, "Amend").click();
  await served(page, () => answer(page, values));
}

test("Undo takes back a hit with its wound, token and bleeding, and keeps an unrelated hit", async () => {
  const { gm, player1 } = await set(worldOf([bandit(), ada()]));
  await combat(gm, "startCombat");
  await dice(gm, d(20, 10), d(10, 10));
  const hit = await attack(gm, "Bandit", "Ada", { extraDamage: "2" });
  await press(player1, "Take the hit");
  await press(gm, "Roll damage");
  await combat(gm, "nextTurn");
  await dice(player1, d(20, 2));
  await press(player1, "Confirmation Roll");
  await damage(gm, "Ada", 3);
  expect(await stateOf(gm, "Ada")).toMatchObject({ hp: 12, wounds: ["slashing"], tokens: ["slashing"] });

  await press(gm, "Undo", hit);
  expect(await stateOf(player1, "Ada")).toMatchObject({ hp: 27, risks: [], wounds: [], tokens: [], statuses: [] });
  expect(await cardText(player1, hit)).toContain("Undone");
  expect(await button(gm, "Undo", hit).count()).toBe(0);
});

test("Undo mends the shield that was raised, and gives the reaction back", async () => {
  const { gm, player1 } = await set(worldOf([bandit(), ada({ items: [gear("Shield")] })]));
  await combat(gm, "startCombat");
  await dice(gm, d(20, 9, 9));
  await attack(gm, "Bandit", "Ada");
  await press(player1, "Raise Shield");
  expect((await stateOf(gm, "Ada")).ac).toBe(11);
  await press(gm, "Undo");
  await attack(gm, "Bandit", "Ada");
  expect((await stateOf(player1, "Ada")).ac).toBe(12);
  expect(await button(player1, "Raise Shield").count()).toBe(1);
});

test("a player can undo her own card, and another player cannot", async () => {
  const { gm, player1, player2 } = await set(worldOf([ada()]));
  const id = await damage(player1, "Ada", 5);
  await idle(player2);
  expect(await button(player2, "Undo").count()).toBe(0);
  expect(await player2.evaluate((id) => game.system.api.undo(id), id)).toBe(false);
  expect(await hpOf(gm, "Ada")).toBe(25);
  await press(player1, "Undo");
  expect(await hpOf(gm, "Ada")).toBe(30);
});

test("an Undo that conflicts with later healing is refused whole, and says why", async () => {
  const { gm } = await set(worldOf([ada()]));
  const id = await damage(gm, "Ada", 5);
  await damage(gm, "Ada", 3, "healing");
  await button(gm, "Undo", id).click();
  await expect.poll(() => notices(gm)).toContain("Nothing was changed, because for Ada");
  expect(await hpOf(gm, "Ada")).toBe(28);
});

test("a forgotten bonus turns a miss into a hit, with the same die", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  await dice(player1, d(20, 4), d(4, 2));
  await attack(player1, "Ada", "Bandit");
  expect(await cardText(player1)).toContain("9 Miss");
  await amend(player1, { bonus: "1" });
  expect(await cardText(player1)).toContain("10 Hit");
  await press(player1, "Roll damage");
  expect(await hpOf(gm, "Bandit")).toBe(25);
});

test.each([
  ["cover", { cover0: "half" }],
  ["a spell that raises AC", { ac0: "5" }],
])("%s, added by the defender, turns a hit into a miss and gives the hit points back", async (_, values) => {
  const { gm, player1, player2 } = await set(worldOf([ada(), bandit()]));
  await dice(gm, d(20, 7), d(10, 6));
  await attack(gm, "Bandit", "Ada");
  await press(gm, "Roll damage");
  expect(await hpOf(player2, "Ada")).toBe(22);
  expect(await button(player2, "Amend").count()).toBe(0);
  await amend(player1, values);
  expect(await cardText(player1)).toContain("11 Miss");
  expect(await hpOf(gm, "Ada")).toBe(30);
});
