import { expect, test } from "vitest";
import { WARDEN } from "../import/statblock/blocks.js";
import {
  ada,
  answer,
  automate,
  cardText,
  closeWindows,
  combat,
  d,
  dice,
  hpOf,
  idle,
  served,
  textOf,
} from "./support/actions.js";
import { board, labelOf, openTool, piece, zone } from "./support/board.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);
const HORDE = "Mire Warden Horde";

test("the GM pastes a stat block, makes a horde of it, forecasts the fight, and plays a round on the zone board", async () => {
  const { gm, player1, all } = await set({
    actors: [ada({ "system.attributes.hp": { value: 200, max: 200 } })],
    scenes: [],
    combats: [],
  });
  await automate(gm);
  await gm.getByRole("button", { name: "Actors", exact: true }).click();
  await gm.locator("[data-tool=statBlock]").click();
  await gm.getByRole("textbox", { name: "Stat block" }).fill(WARDEN);
  await gm.getByRole("button", { name: "Create NPC" }).click();
  await gm.locator(".gg-creature [data-action=makeCrowd]").click();
  await answer(gm);
  await gm.locator(".gg-creature", { hasText: HORDE }).waitFor();
  await closeWindows(gm);
  const whole = await hpOf(gm, HORDE);
  expect(whole).toBeGreaterThan(85);

  await openTool(gm, "board");
  await board(gm).getByRole("button", { name: "Add a zone" }).click();
  await answer(gm, { name: "Fen" });
  await zone(gm, "Fen").waitFor();
  await board(gm).getByRole("button", { name: "Add creatures" }).click();
  await answer(gm, { fighters: ["Ada", HORDE] });
  await piece(gm, HORDE).waitFor();
  await zone(gm, "Fen").getByRole("button", { name: "Go to Fen" }).click();
  await served(gm, () => board(gm).locator("[data-order=placeAll]").click());

  await closeWindows(gm);
  await openTool(gm, "forecast");
  const forecast = gm.locator("#gg-forecast");
  await forecast.locator("[name=fights]").fill("100");
  await forecast.locator("[name=fights]").press("Tab");
  await expect.poll(() => textOf(forecast.locator("[role=status]")), { timeout: 60_000 }).toBe("100 fights played.");
  expect(await textOf(forecast.locator("[data-side=foes]"))).toContain(HORDE);
  expect(await textOf(forecast.locator("[data-figure=win] b"))).toMatch(/^<?\d%$/);
  await forecast.locator("[data-action=close]").click();
  expect([await hpOf(gm, "Ada"), await hpOf(gm, HORDE)]).toEqual([200, whole]);

  await gm.evaluate(async () => {
    for (const row of game.combat.combatants.contents) await row.update({ initiative: row.name === "Ada" ? 20 : 10 });
  });
  await combat(gm, "startCombat");
  await openTool(gm, "board");
  await openTool(player1, "board");
  await served(player1, () => piece(player1, "Ada").dragTo(piece(player1, HORDE)));
  await expect.poll(() => labelOf(gm, "Ada")).toContain(`engaged with ${HORDE}`);

  // Its reach is longer, so the lower die counts: 15 + 5 against AC 16. It resists half of 3 + 3.

  await board(player1).getByRole("button", { name: "Dagger" }).click();
  await dice(player1, d(20, 15, 18), d(4, 3));
  await served(player1, () => answer(player1));
  expect(await hpOf(gm, HORDE)).toBe(whole - 3);

  await combat(gm, "nextTurn");
  await piece(gm, "Ada").locator("[data-action=choose]").click();
  await board(gm).getByRole("button", { name: "Bite" }).click();
  await dice(gm, d(20, 9), d(10, 1, 1), d(6, 1));
  await served(gm, () => answer(gm));
  await idle(...all);
  expect(await cardText(player1)).toMatch(/Bite.*Ada.*Hit/);
  expect(await hpOf(gm, "Ada")).toBe(200 - 10);
  await combat(gm, "nextTurn");
  expect(await player1.evaluate(() => [game.combat.round, game.combat.combatant.name])).toEqual([2, "Ada"]);
});
