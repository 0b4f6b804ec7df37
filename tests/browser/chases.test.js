import { expect, test } from "vitest";
import { ada, answer, bandit, d, dice, idle, press, served, textOf, worldOf } from "./support/actions.js";
import { openTool } from "./support/board.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

const chase = (page) => page.locator(".gg-bout");
const control = (page, name) => chase(page).getByRole("button", { name, exact: true });
const shown = (page) => expect.poll(() => textOf(chase(page)), { timeout: 10_000 });

test("the GM begins a chase, and a player runs the quarry down from the window and its card", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  await gm.evaluate(() => game.system.api.rules.set("chase", true));
  await idle(gm, player1);
  for (const page of [gm, player1]) await openTool(page, "chase");
  await control(gm, "Begin a chase").click();
  await served(gm, () => answer(gm, { first: ["Bandit"], second: ["Ada"], lead: "20" }));

  await shown(player1).toMatch(/Bandit Quarry 20 ft ahead.*Bandit's turn/);
  expect(await control(player1, "Move").count()).toBe(0);
  await served(gm, () => control(gm, "Move").click());

  await dice(player1, d(20, 12, 15));
  await served(player1, () => control(player1, "Dash").dblclick());
  await shown(gm).toMatch(/waiting on its card/);
  await press(player1, "Grapple");
  await press(player1, "Grapple");
  await shown(player1).toMatch(/The quarry is caught.*Dashes 4/);

  await served(gm, () => control(gm, "Finish").click());
  await shown(player1).toMatch(/Nobody is being chased/);
});
