import { expect, test } from "vitest";
import {
  ada,
  answer,
  bram,
  cardText,
  d,
  dice,
  idle,
  idOf,
  notices,
  served,
  stored,
  worldOf,
} from "./support/actions.js";
import { clock } from "./support/care.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1", "gm2"]);

async function openDowntime(page) {
  await page.evaluate(() => void game.actors.getName("Company").sheet.render(true));
  await page.locator(".gg-party [data-key=downtime]").click();
  return page.locator(".gg-party-downtime");
}

test("a player plans, and the GM passes two weeks once they can be paid for", async () => {
  const members = [
    ada({ "system.currency.gp": 50, "system.attributes.hp.value": 5 }),
    bram({ "system.currency.gp": 20 }),
  ];
  const company = {
    name: "Company",
    type: "party",
    system: { members: members.map(({ name }) => `Actor.${idOf(name)}`) },
  };
  const { gm, player1 } = await set({ ...worldOf(members), actors: [...members, company], combats: [] });
  await gm.evaluate(() => game.system.api.rules.set("lifestyle-risks", false));

  const own = await openDowntime(player1);
  await own.getByLabel("Lifestyle: Ada").selectOption("comfortable");
  await expect.poll(() => own.textContent()).toContain("22 gp, 4 sp a week");
  expect(await own.getByLabel("Lifestyle: Bram").isDisabled()).toBe(true);
  await own.locator("[data-press=plan]").click();
  await answer(player1, { activity: "socialize" });

  const tab = await openDowntime(gm);
  await expect.poll(() => tab.textContent()).toContain("Socialize");
  await tab.getByLabel("How long").first().fill("2");
  await gm.keyboard.press("Tab");
  const pass = tab.getByRole("button", { name: "Pass 14 days" });
  await dice(gm, d(1_000_000, 1, 1));
  await pass.click();
  await expect.poll(() => notices(gm)).toContain("Bram is 2 gp, 4 sp short");
  expect(await clock(gm)).toBe(0);

  await tab.locator("[name=shortfall]").selectOption("debt");
  await served(gm, () => pass.dblclick());
  await idle(gm, player1);
  expect(await clock(gm)).toBe(14 * 86_400);
  expect(await cardText(player1)).toContain("Paid 44 gp, 8 sp in upkeep");
  expect(await stored(gm, "Ada", "system.persona.socialDays")).toBe(14);
  await expect.poll(() => tab.textContent()).toContain("Owes 2 gp, 4 sp");
});

test("two GMs who press Pass at once pass the days once, and charge for them once", async () => {
  const hero = ada({ "system.currency.gp": 50 });
  const company = { name: "Company", type: "party", system: { members: [`Actor.${hero._id}`] } };
  const { gm, gm2, all } = await set({ ...worldOf([hero]), actors: [hero, company], combats: [] });
  const buttons = [];
  for (const page of [gm, gm2]) {
    await page.evaluate(() => void Object.assign(CONFIG.Dice, { randomUniform: () => 0.5 }));
    const tab = await openDowntime(page);
    await tab.getByLabel("How long").first().fill("1");
    await page.keyboard.press("Tab");
    buttons.push(await tab.getByRole("button", { name: "Pass 7 days" }).elementHandle());
  }
  await Promise.all(buttons.map((button) => button.evaluate((element) => element.click())));
  await expect.poll(() => clock(gm)).toBe(7 * 86_400);
  await idle(...all);
  // A modest week is 11 gp and 2 sp.
  expect([await clock(gm), await stored(gm, "Ada", "system.currency")]).toMatchObject([7 * 86_400, { gp: 38, sp: 8 }]);
});
