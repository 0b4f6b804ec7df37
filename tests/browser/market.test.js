import { expect, test } from "vitest";
import {
  ada,
  answer,
  card,
  cardText,
  d,
  dice,
  idOf,
  OWNER,
  press,
  served,
  stored,
  textOf,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

test("a player finds a sword, pays the compendium's price in silver, and takes it back", async () => {
  const world = worldOf([ada({ system: { currency: { sp: 100 } } })]);
  const ford = { name: "Ford", type: "settlement", system: { here: true, lifestyle: "wealthy" } };
  world.actors.push({ name: "Company", type: "party", system: { members: [`Actor.${idOf("Ada")}`] }, items: [ford] });
  const { gm, player1 } = await set({ ...world, combats: [] });
  await gm.evaluate(async (owner) => {
    await game.system.api.rules.set("silver-standard", true);
    const system = { key: "longsword", price: { value: 1, denomination: "cp" } };
    // The players can edit this one, so it must not stand in for the compendium's.
    await Item.implementation.create({ name: "Longsword", type: "weapon", system, ownership: { default: owner } });
  }, OWNER);
  await player1.waitForFunction(() => game.items.size === 1);
  await player1.evaluate(() => void game.actors.getName("Company").sheet.render(true));
  const click = (name) => player1.getByRole("button", { name, exact: true }).last().click();
  await click("Town");
  await player1.getByRole("button", { name: "Shop" }).click();
  await player1.locator(".gg-shop [name=text]").fill("longsw");
  await expect.poll(() => textOf(player1.locator(".gg-wares"))).toMatch(/^Longsword ?Weapon 2 gp DC 10 /);

  await dice(player1, d(20, 15));
  await served(player1, () => click("Ask around: Longsword"));
  const undoOn = (page) => card(page).getByRole("button", { name: "Undo" }).count();
  expect([await undoOn(player1), await undoOn(gm)]).toEqual([0, 1]);
  await click("Buy: Longsword");
  await served(player1, () => answer(player1));
  const held = async () => [
    await stored(gm, "Ada", "system.currency.sp"),
    await gm.evaluate(() => named("Ada").items.getName("Longsword")?.system.price.value),
  ];
  expect(await cardText(gm)).toContain("Buys Longsword in Ford for 2 gp");
  expect(await held()).toEqual([80, 10]);
  await press(player1, "Undo");
  expect(await held()).toEqual([100, undefined]);
  await click("Longsword");
  await expect.poll(() => textOf(player1.locator(".gg-item .gg-facts"))).toContain("Price 1 gp");
});
