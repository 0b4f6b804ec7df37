import { expect, test } from "vitest";
import { PROVISIONS } from "../../src/rules/world/party/provisions.ts";
import { ada, answer, bram, cards, d, dice, idle, idOf, press, served, textOf, worldOf } from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

const stock = (key, quantity) => {
  const { name, system } = PROVISIONS[key];
  return { name, type: "equipment", system: { ...system, quantity } };
};

test("a player rolls a leg, the GM rolls for the absent, and uneventful days run to a hidden stop", async () => {
  const members = [ada(), bram()];
  const world = { ...worldOf(members), combats: [] };
  world.actors.push({
    _id: idOf("Company"),
    name: "Company",
    type: "party",
    ownership: { default: 2 },
    system: { members: members.map(({ _id }) => `Actor.${_id}`) },
    items: [stock("rations", 18), stock("water", 80)],
  });
  const { gm, player1, all } = await set(world);
  for (const page of all) {
    await page.evaluate(() => void named("Company").sheet.render(true));
    await page.locator(".gg-party [data-key=journey]").click();
  }
  const tab = (page) => page.locator(".gg-party-journey");
  const button = (name) => tab(gm).getByRole("button", { name });
  const hour = () => gm.evaluate(() => game.time.worldTime / 3600);

  await button("Lay out a route").click();
  await answer(gm, { miles: "90", path: "road", directions: "detailed", stop: "Trolls", stopAt: "40" });
  await served(player1, () => tab(player1).locator("[data-order=pace]").selectOption("slow"));
  await served(gm, () => button("Set out").dblclick());
  await idle(...all);
  await press(player1, "Keep Watch");
  await dice(player1, d(20, 3, 14));
  await press(player1, "Keep Watch");
  await dice(gm, d(20, 9, 12));
  await button("Roll for the rest").click();
  await button("March on").waitFor();
  await idle(...all);
  expect([await cards(gm).count(), await hour()]).toEqual([1, 10]);
  expect(await textOf(tab(player1))).toContain("16 of 90 miles");
  expect(await textOf(cards(gm))).not.toMatch(/Navigat|[+−] (Usual t|T)ravel activity/);

  await button("Undo day 1").click();
  await button("Set out").waitFor();
  await idle(gm);
  expect(await hour()).toBe(0);

  await gm.evaluate(() => game.system.api.rules.set("sickness", false));
  await dice(gm, d(1_000_000, 1, 2));
  await button("Uneventful days").click();
  await tab(gm).locator(".gg-halt", { hasText: "Trolls" }).waitFor();
  await tab(player1).locator(".gg-halt").waitFor();
  await idle(...all);
  expect(await hour()).toBe(24 + 8);
  expect(await player1.locator("body").innerHTML()).not.toContain("Trolls");
});
