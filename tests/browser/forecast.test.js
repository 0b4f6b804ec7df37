import { expect, test } from "vitest";
import { sit } from "./support/fight.js";
import { useTable } from "./support/seats.js";
import { recordWrites } from "./support/table.js";

const table = useTable();

const forecast = (page, options) =>
  page.evaluate(({ copies = 2, ...settings }) => {
    const foe = game.actors.find(({ type }) => type === "npc");
    return game.system.api.forecast({
      party: [game.actors.getName("Brenna")],
      foes: Array(copies).fill(foe),
      ...settings,
    });
  }, options);

test("a macro's forecast repeats for its seed, reads present wounds, writes nothing, and is the GM's alone", async () => {
  const world = await table.world("demo");
  const [gm, player] = await Promise.all(["gm", "player1"].map((user) => sit(world, user)));
  await gm.evaluate(() => game.system.api.idle());
  const writes = recordWrites(gm);
  const first = await forecast(gm, { fights: 120, seed: 7 });
  expect(first).toMatchObject({ fights: 120, members: [{ name: "Brenna" }] });
  expect(await forecast(gm, { fights: 120, seed: 7 })).toEqual(first);
  expect(await forecast(gm, { fights: 120, seed: 8 })).not.toEqual({ ...first, seed: 8 });
  expect(writes).toEqual([]);

  await gm.evaluate(() => game.actors.getName("Brenna").update({ "system.attributes.hp.value": 3 }));
  expect((await forecast(gm, { fights: 120, seed: 7 })).win).toBeLessThan(first.win - 0.2);

  expect(await forecast(player, {})).toBeNull();
  expect(await player.locator("[data-tool=forecast]").count()).toBe(0);
  for (const bad of [{ fights: 0 }, { copies: 0 }, { copies: 500 }]) expect(await forecast(gm, bad)).toBeNull();
});

test("the window forecasts the tracker's fight, can be stopped, and follows the number of foes", async () => {
  const gm = await sit(await table.world("demo"), "gm");
  const window = gm.locator("#gg-forecast");
  const status = () => window.locator("[role=status]").textContent({ timeout: 60_000 });
  const rating = () => window.locator(".gg-book-rating").innerText();
  await gm.locator("[data-tool=forecast]").click();
  await window.locator("[data-figure=win]").waitFor();
  await window.locator("[data-action=stop]").click();
  expect(await status()).toMatch(/^Stopped after \d+ fights/);
  expect(await window.locator(".gg-fates tbody th").allTextContents()).toHaveLength(4);
  // Three brigands of 22 hit points.
  expect(await window.locator("[data-side=foes]").textContent()).toContain("66 of 66 HP in all");

  const before = await rating();
  await window.locator("[name=fights]").fill("100");
  await window.locator("[name=fights]").press("Tab");
  await expect.poll(status, { timeout: 60_000 }).toBe("100 fights played.");
  await window.locator("[name=foes]").fill("Brenna");
  await window.locator("[name=foes]").press("Tab");
  for (let more = 0; more < 5; more++) await window.getByLabel("One more: Brenna").last().click();
  await expect.poll(() => window.locator("[data-side=foes] .gg-count").last().textContent()).toBe("6");
  await expect.poll(status, { timeout: 60_000 }).toBe("100 fights played.");
  expect(await rating()).not.toBe(before);
  expect(await window.locator("[data-figure=win] b").textContent()).toMatch(/^<?\d%$/);
});

test("a forecast leaves out what was deleted, names what the rules in play lack, and heeds an early abort", async () => {
  const gm = await sit(await table.world("demo"), "gm");
  const window = gm.locator("#gg-forecast");
  const aborted = await gm.evaluate(async () => {
    await game.system.api.rules.set("hero-points", true);
    const side = [game.actors.getName("Brenna")];
    return game.system.api.forecast({ party: side, foes: side, fights: 1, signal: AbortSignal.abort() });
  });
  expect(aborted).toBeNull();

  await gm.locator("[data-tool=forecast]").click();
  await window.locator("[data-action=stop]").click();
  expect(await window.locator(".gg-left-out").innerText()).toMatch(/Hero points/);
  await gm.evaluate(() => game.actors.getName("Wren").delete().then(Boolean));
  await window.locator("[data-action=rerun]").click();
  await expect.poll(() => window.locator("[data-side=party] .gg-row").count()).toBe(3);
  await window.locator("[data-action=stop]").click();
});
