import { expect, test } from "vitest";
import { siege } from "../../packs/siege/index.ts";
import {
  ada,
  answer,
  bandit,
  cardText,
  closeWindows,
  d,
  dice,
  enter,
  hpOf,
  idle,
  idOf,
  notices,
  press,
  prompt,
  served,
  stateOf,
  stored,
  target,
  textOf,
  tokenOn,
  working,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

const TREBUCHET = "Trebuchet, Small, 25 lb.";
const thing = (name) => ({ ...siege.documents.find((entry) => entry.name === name), _id: idOf(name), folder: null });
const click = (sheet, name) => sheet.getByRole("button", { name: new RegExp(`${name}$`) }).click();

async function openObject(page, name) {
  await closeWindows(page);
  await tokenOn(page, name).locator("[data-action=sheet]").click();
  const sheet = page.locator(".gg-object");
  await sheet.waitFor();
  return sheet;
}

test("a trebuchet is loaded by its crew, aimed and fired by a player, and the shot is undone", async () => {
  const { gm, player1, all } = await set(worldOf([thing(TREBUCHET), thing("Curtain Wall"), ada(), bandit()]));
  const sheet = await openObject(gm, TREBUCHET);
  await served(gm, () => click(sheet, "Load"));
  await expect.poll(() => textOf(sheet)).toContain("25 / 1225 actions");
  await sheet.getByLabel("Worked by").selectOption({ label: "Ada" });
  await served(gm, () => click(sheet, "Join the crew"));
  await expect.poll(() => textOf(sheet)).toContain("24 unnamed");
  await player1.waitForFunction((name) => named(name).testUserPermission(game.user, "OBSERVER"), TREBUCHET);

  const own = await openObject(player1, TREBUCHET);
  await own.getByLabel("Proficient").check();
  await expect.poll(() => stored(gm, "Ada", "system.siegeProficient")).toBe(true);
  await served(player1, () => click(own, "Load"));
  await expect.poll(() => textOf(own)).toContain("26 / 1225 actions");
  await sheet.getByLabel("Worked by").selectOption({ label: "Unnamed crew" });
  await expect.poll(() => sheet.getByLabel("Proficient").count()).toBe(0);
  await served(gm, () => click(sheet, "Load fully"));
  expect(await cardText(gm)).toContain("ready after 50 rounds");

  await click(sheet, "Push");
  await dice(gm, d(20, 4, 20));
  await served(gm, () => answer(gm, { facing: "ne" }));
  expect(await cardText(gm)).toContain("Now faces northeast");

  await click(own, "Aim");
  await dice(player1, d(20, 13));
  await served(player1, () => answer(player1, { effect: "precise" }));
  await target(player1, "Curtain Wall", "Bandit");
  await click(own, "Fire");
  await answer(player1, { distance: "100" });
  await expect.poll(() => notices(player1)).toContain("reaches from 250 to 1000 ft.");
  expect(await textOf(prompt(player1))).not.toContain("Siege AC");
  await dice(player1, d(20, 2, 5), d(10, ...Array(13).fill(5)));
  await served(player1, () => answer(player1, { distance: "600" }));
  await dice(gm, d(20, 12));
  await press(gm, "DC 13");
  await idle(...all);
  expect([await hpOf(gm, "Curtain Wall"), (await stateOf(gm, "Bandit")).statuses]).toEqual([
    1015,
    expect.arrayContaining(["dead"]),
  ]);
  expect((await working(gm, "Siege AC")).flat().slice(1)).toEqual(["10", "Gargantuan", "10"]);
  expect(await cardText(player1)).not.toContain("Siege AC");
  expect(await textOf(own)).toContain("Unloaded");

  await served(gm, () => gm.locator("#chat .chat-message").last().getByRole("button", { name: "Undo" }).click());
  expect([await hpOf(gm, "Curtain Wall"), await hpOf(gm, "Bandit")]).toEqual([1080, 30]);
  await expect.poll(() => textOf(own)).toMatch(/Loaded.*Precise Targeting/);
});

test("objects made from nothing are objects, and a structure's sheet works out its hit points", async () => {
  const made = [
    { name: "Wall", type: "structure" },
    { name: "Engine", type: "siege" },
  ];
  const { gm } = await set(worldOf(made.map((actor) => ({ ...actor, _id: idOf(actor.name) }))));
  const sheet = await openObject(gm, "Wall");
  await sheet.getByLabel("Material").selectOption("stone");
  await expect.poll(() => sheet.locator("[name='system.attributes.hp.value']").inputValue()).toBe("180");
  await enter(sheet.getByLabel("Thickness (ft.)"), "2.5");
  await expect.poll(() => sheet.locator("[name='system.attributes.hp.value']").inputValue()).toBe("450");
  await served(gm, () => enter(sheet.locator("[name='system.attributes.hp.value']"), "0"));
  await expect.poll(() => textOf(sheet.locator(".gg-state"))).toBe("Destroyed");

  const engine = await openObject(gm, "Engine");
  await engine.locator("summary").click();
  await click(engine, "Edit the weapon's figures");
  await enter(gm.locator(".gg-item").getByLabel("Damage dice"), "7");
  await expect.poll(() => textOf(engine)).toContain("7d10 impaling");
});

test("under the silver standard a trebuchet, its boulders and its burning shot cost a tenth", async () => {
  const { gm } = await set(worldOf([thing(TREBUCHET)]));
  const sheet = await openObject(gm, TREBUCHET);
  await expect.poll(() => textOf(sheet)).toContain("25 lb., 5 gp a shot");
  await gm.evaluate(() => game.system.api.rules.set("silver-standard", true));
  await expect.poll(() => textOf(sheet)).toContain("25 lb., 5 sp a shot");
  await served(gm, () => click(sheet, "Load fully"));
  await click(sheet, "Fire");
  await expect.poll(() => textOf(prompt(gm))).toMatch(/Burning \(\+5 gp\).*Shrapnel \(\+10 gp\)/);
  await gm.evaluate((name) => void named(name).itemTypes.artillery[0].sheet.render(true), TREBUCHET);
  await expect.poll(() => textOf(gm.locator(".gg-item"))).toContain("754 gp");
});
