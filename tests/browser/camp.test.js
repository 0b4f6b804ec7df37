import { expect, test } from "vitest";
import { ada, answer, chatText, d, dice, hpOf, idle, idOf, press, served, worldOf } from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

test("a player finds a site and dresses her wounds, and the GM passes the night", async () => {
  const hero = ada({ "system.attributes.hp.value": 20 });
  const world = worldOf([hero]);
  world.actors.push({ _id: idOf("Party"), name: "Party", type: "party", system: { members: [`Actor.${hero._id}`] } });
  const { gm, player1 } = await set({ ...world, combats: [] });
  await gm.evaluate(async () => {
    for (const id of ["sickness", "dehydration"]) await game.system.api.rules.set(id, false);
    await named("Party").sheet.render(true);
  });
  await gm.locator(".gg-party [data-key=journey]").click();
  await gm.locator("[data-press=camp]").click();
  await served(gm, () => answer(gm, { scouts: ["Ada"] }));

  await dice(gm, d(6, 1));
  await dice(player1, d(20, 16, 5));
  for (const label of ["Find a campsite", "Recuperate", "Dress Ada's wounds", "Sleep"]) await press(player1, label);
  await press(gm, "Sleep until morning");
  await idle(gm, player1);
  expect([await hpOf(player1, "Ada"), await gm.evaluate(() => game.time.worldTime)]).toEqual([30, 8 * 3600]);
  expect(await chatText(gm)).not.toMatch(/In camp|A day ended/);
});
