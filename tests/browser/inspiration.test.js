import { describe, expect, test } from "vitest";
import {
  ada,
  attack,
  bandit,
  button,
  cards,
  cardText,
  d,
  dice,
  hpOf,
  idle,
  inspiration,
  inspire,
  notices,
  press,
  served,
  sit,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const table = useTable();

describe("with a GM", () => {
  const set = table.seat(["gm", "player1"]);

  test("the GM gives Inspiration Points from the tracker, up to one a player", async () => {
    const { gm, player1 } = await set(worldOf([ada()]));
    for (let players = 3; players > 0; players--) await inspire(gm);
    await gm.getByRole("button", { name: "Give an Inspiration Point" }).click();
    await expect.poll(() => notices(gm)).toContain("The party can hold 3");
    await expect.poll(() => inspiration(player1)).toBe(3);
    expect(await player1.locator("#combat .gg-inspiration button").count()).toBe(0);
    await served(gm, () => gm.getByRole("button", { name: "Take an Inspiration Point away" }).click());
    await expect.poll(() => inspiration(player1)).toBe(2);
  });

  test("a point rerolls the GM's damage on its card, and Undo gives it back", async () => {
    const { gm, player1, all } = await set(worldOf([bandit(), ada()]));
    await dice(gm, d(20, 10), d(10, 9));
    const blow = await attack(gm, "Bandit", "Ada");
    await press(gm, "Roll damage");
    expect(await hpOf(player1, "Ada")).toBe(19);
    expect(await button(player1, "Reroll").count()).toBe(0);

    await inspire(gm);
    await dice(gm, d(10, 1));
    await press(player1, "Reroll the damage", blow);
    await idle(...all);
    expect(await hpOf(player1, "Ada")).toBe(27);
    await expect.poll(() => inspiration(player1)).toBe(0);

    await press(gm, "Undo", blow);
    expect(await hpOf(player1, "Ada")).toBe(30);
    await expect.poll(() => inspiration(player1)).toBe(1);
  });

  test("a point rerolls a player's own check, whose card stays as private as it was", async () => {
    const { gm, player1, all } = await set(worldOf([ada()]));
    await inspire(gm);
    await dice(player1, d(20, 4, 14));
    await player1.evaluate(() => void named("Ada").rollSkill("ath", { skipDialog: true, dc: 15, mode: "gm" }));
    await press(player1, "Reroll");
    await idle(...all);
    expect(await cards(player1).filter({ hasText: "Athletics" }).count()).toBe(1);
    expect(await cardText(player1)).toMatch(/Private.*17 Athletics: succeeds against DC 15/);
    await expect.poll(() => inspiration(gm)).toBe(0);
  });
});

test("with no GM a check keeps its card while the reroll waits, and two presses spend one point", async () => {
  const world = await table.world(worldOf([ada()]));
  const [gm, player] = await Promise.all(["gm", "player1"].map((user) => sit(world, user)));
  await inspire(gm);
  await inspire(gm);
  await gm.close();
  await expect.poll(() => player.evaluate(() => Boolean(game.users.activeGM))).toBe(false);
  await dice(player, d(20, 4, 14, 20));
  const check = await player.evaluate(async () => (await named("Ada").rollSkill("ath", { skipDialog: true })).id);
  for (const count of [1, 2]) {
    await button(player, "Reroll", check).click();
    await expect.poll(() => player.locator("#chat .gg-request").count()).toBe(count);
  }
  expect(await cardText(player, check)).toContain("7 Athletics");

  await idle(await sit(world, "gm2"), player);
  expect(await cards(player).filter({ hasText: "Athletics" }).count()).toBe(1);
  expect(await cardText(player)).toContain("17 Athletics");
  await expect.poll(() => inspiration(player)).toBe(1);
});
