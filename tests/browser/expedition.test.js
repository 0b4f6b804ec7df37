import { expect, test } from "vitest";
import { PROVISIONS } from "../../src/rules/world/party/provisions.ts";
import {
  ada,
  answer,
  bram,
  cards,
  cardText,
  clock,
  DAY,
  gear,
  HOUR,
  hpOf,
  idle,
  idOf,
  injure,
  served,
  stored,
  textOf,
  worldOf,
} from "./support/care.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1", "player2"]);

const stock = (key, quantity) => ({
  name: PROVISIONS[key].name,
  type: "equipment",
  system: { ...PROVISIONS[key].system, quantity },
});

function company() {
  // Too hardy to fall sick on the road, which would end the uneventful days early.
  const hurt = {
    "system.bonuses.save": 10,
    "system.attributes.hp.value": 6,
    "system.wounds.open": [{ type: "slashing", bleeding: 0 }],
  };
  const members = [ada({ ...hurt, "system.currency.gp": 200 }), bram({ ...hurt, "system.currency.gp": 100 })];
  const party = {
    name: "Company",
    type: "party",
    ownership: { default: 2 },
    system: { members: members.map(({ _id }) => `Actor.${_id}`), currency: { gp: 1000 } },
    items: [stock("rations", 14), stock("water", 60), { _id: idOf("Ford"), name: "Ford", type: "settlement" }],
  };
  return { ...worldOf(members), actors: [...members, party], combats: [] };
}

async function turnTo(page, tab) {
  await page.evaluate(() => void named("Company").sheet.render(true));
  await page.locator(`.gg-party [data-key=${tab}]`).click();
  const shown = page.locator(`.gg-party-${tab}`);
  await shown.waitFor();
  return shown;
}

const copperOf = async (page, name) => {
  const { pp, gp, ep, sp, cp } = await stored(page, name, "system.currency");
  return pp * 1000 + gp * 100 + ep * 50 + sp * 10 + cp;
};

test("a wounded party marches five days to a town, buys armor, opens an inn and rests a month", async () => {
  const { gm, player1, player2, all } = await set(company());
  // Every d20 shows 15.
  for (const page of all) await page.evaluate(() => void Object.assign(CONFIG.Dice, { randomUniform: () => 0.27 }));
  await injure(gm, "Ada", "Broken Ribs");

  const rolled = new Map([
    [player1, []],
    [player2, []],
  ]);
  /** Each player takes the first choice offered and presses their own rolls, until none is left. */
  async function playersAnswer() {
    for (let isOpen = true; isOpen; ) {
      isOpen = false;
      for (const [page, labels] of rolled) {
        await idle(page);
        const button = cards(page).locator("[data-gg=answer].gg-primary").first();
        if ((await button.count()) === 0) continue;
        if ((await button.getAttribute("data-option")) === null) labels.push(await textOf(button));
        await served(page, () => button.click());
        isOpen = true;
      }
    }
  }

  // A trail over farmland, at 24 miles a day.
  const journey = await turnTo(gm, "journey");
  await journey.getByRole("button", { name: "Lay out a route" }).click();
  await answer(gm, { miles: "120", path: "trail", settlement: idOf("Ford") });
  for (const stint of ["Set out", "March on", "Make camp", "Pass the night"]) {
    await served(gm, () => journey.getByRole("button", { name: stint }).click());
    await playersAnswer();
  }

  for (const labels of rolled.values()) expect(labels.length).toBeGreaterThanOrEqual(3);
  expect(await clock(gm)).toBe(DAY + 6 * HOUR);
  expect(await textOf(await turnTo(player2, "journey"))).toContain("24 of 120 miles");

  await journey.getByRole("button", { name: "Uneventful days" }).click();
  await expect.poll(() => textOf(journey)).toContain("120 of 120 miles");
  await idle(...all);
  expect(Math.floor((await clock(gm)) / DAY) + 1).toBe(5);
  expect(await textOf(gm.locator(".gg-party .gg-rank"))).toContain("Ford");
  const rations = () =>
    gm.evaluate(() => named("Company").items.find(({ system }) => system.key === "rations").system.quantity);
  expect(await rations()).toBe(14 - 2 * 4);

  await (await turnTo(player1, "town")).getByRole("button", { name: "Shop" }).click();
  await player1.locator(".gg-shop [name=text]").fill("chain shirt");
  const shop = (name) => player1.locator(".gg-shop").getByRole("button", { name, exact: true }).click();
  await served(player1, () => shop("Ask around: Chain Shirt"));
  await shop("Buy: Chain Shirt");
  await served(player1, () => answer(player1));
  expect(await gm.evaluate(() => named("Ada").itemTypes.armor.map(({ name }) => name))).toEqual(["Chain Shirt"]);
  const adaHeld = (200 - gear("Chain Shirt").system.price.value) * 100;
  expect(await copperOf(gm, "Ada")).toBe(adaHeld);

  // In a small town, a tiny inn's permit is 3 × 2 gp, and its base cost 800 gp.
  const business = await turnTo(player2, "business");
  await business.getByRole("button", { name: "Found a business" }).click();
  await served(player2, () => answer(player2, { name: "The Boar" }));
  expect(await copperOf(gm, "Company")).toBe((1000 - 6 - 800) * 100);

  const arrival = await clock(gm);
  const downtime = await turnTo(gm, "downtime");
  await downtime.getByLabel("How long").first().fill("4");
  await gm.keyboard.press("Tab");
  await served(gm, () => downtime.getByRole("button", { name: "Pass 28 days" }).click());
  await idle(...all);
  expect(await clock(gm)).toBe(arrival + 28 * DAY);
  expect(await cardText(player1)).toContain("The Boar opens its doors");
  for (const name of ["Ada", "Bram"]) {
    expect(await hpOf(gm, name)).toBe(30);
    expect(await stored(gm, name, "system.wounds.open")).toEqual([]);
  }
  expect(await gm.evaluate(() => named("Ada").itemTypes.injury.length)).toBe(0);
  // A modest life is 1 gp, 1 sp of tax and 5 sp of entertainment a day.
  expect([await copperOf(gm, "Ada"), await copperOf(gm, "Bram")]).toEqual([adaHeld - 28 * 160, 10_000 - 28 * 160]);
  // Five days of building leave three whole weeks of trade.
  const ledger = await gm.evaluate(() => named("Company").items.getName("The Boar").system.ledger);
  expect(ledger.map(({ kind }) => kind)).toEqual(["begun", "opened", "week", "week", "week"]);
}, 240_000);
