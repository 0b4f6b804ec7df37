import { expect, onTestFinished, test } from "vitest";
import {
  ada,
  attack,
  automate,
  bandit,
  cardText,
  chatText,
  combat,
  d,
  damage,
  dice,
  gear,
  hpOf,
  stateOf,
  update,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

/** Has a hook's calls noted as `[name, document's name]`, for the length of the test. */
async function listen(page, names, verdict) {
  const ids = await page.evaluate(
    ([names, verdict]) => {
      globalThis.heard = [];
      const hear = (name) => (document) => heard.push([name, document.name]) && verdict;
      return names.map((name) => [`gritAndGlory.${name}`, Hooks.on(`gritAndGlory.${name}`, hear(name))]);
    },
    [names, verdict],
  );
  onTestFinished(() => page.evaluate((ids) => ids.map(([name, id]) => Hooks.off(name, id)), ids));
  return () => page.evaluate(() => heard);
}

test("stored and derived values stand at their public paths, and in formulas", async () => {
  const { gm } = await set(worldOf([ada({ items: [gear("Chain Shirt")] })]));
  await combat(gm, "startCombat");
  await update(gm, "Ada", {
    system: { wounds: { risks: [{ type: "fire" }], open: [{ type: "cold" }] }, injuryTokens: [{ type: "slashing" }] },
  });
  const id = expect.stringMatching(/^\w{16}$/);
  expect(await gm.evaluate(() => JSON.parse(JSON.stringify({ ...named("Ada").system, parent: null })))).toMatchObject({
    abilities: { str: { value: 16, mod: 3 } },
    attributes: {
      hp: { value: 30, max: 30, temp: 0 },
      exhaustion: 0,
      movement: { walk: 30 },
      prof: 2,
      ac: { value: 12 },
    },
    details: { level: 4, cr: 0, type: { value: "humanoid" } },
    wounds: { risks: [{ id, type: "fire" }], open: [{ id, type: "cold" }], threshold: 14, max: 4, bleeding: 1 },
    injuryTokens: [{ id, type: "slashing" }],
  });
  const total = () => new Roll("@abilities.str.mod + @prof", named("Ada").getRollData()).evaluateSync().total;
  expect(await gm.evaluate(total)).toBe(5);
});

test("the system is grit-and-glory, and its automation is cards until it is set to auto", async () => {
  const { gm } = await set(worldOf([ada(), bandit()]));
  expect(await gm.evaluate(() => [game.system.id, game.settings.get("grit-and-glory", "automation")])).toEqual([
    "grit-and-glory",
    "cards",
  ]);
  await gm.locator("[data-panel=settings]").click();
  await gm.locator("[name='grit-and-glory.automation']").selectOption("auto");
  await expect.poll(() => gm.evaluate(() => game.settings.get("grit-and-glory", "automation"))).toBe("auto");
  await dice(gm, d(20, 10), d(10, 4));
  await attack(gm, "Bandit", "Ada");
  expect(await hpOf(gm, "Ada")).toBe(24);
});

test("applyDamage sums its types and resolves to a card that api.undo takes back, once", async () => {
  const { player1 } = await set(worldOf([ada()]));
  const seen = await player1.evaluate(async () => {
    const hp = () => named("Ada").system.attributes.hp.value;
    const card = await named("Ada").applyDamage([
      { value: 4, type: "slashing" },
      { value: 3, type: "fire" },
    ]);
    return [
      card instanceof ChatMessage,
      hp(),
      await game.system.api.undo(card),
      hp(),
      await game.system.api.undo(card),
      hp(),
    ];
  });
  expect(seen).toEqual([true, 23, true, 30, false, 30]);
});

test("resolveInjuries turns a token into an injury, and tells the injury hook", async () => {
  const { gm, player1 } = await set(worldOf([ada({ "system.injuryTokens": [{ type: "slashing" }] })]));
  const heard = await listen(gm, ["injury"]);
  await dice(player1, d(6, 3, 3, 3, 3), d(20, 4, 10));
  await player1.evaluate(async () => void (await named("Ada").resolveInjuries()));
  expect(await stateOf(gm, "Ada")).toMatchObject({ tokens: [], injuries: ["Festering Wound"] });
  expect(await heard()).toEqual([["injury", "Ada"]]);
});

test("an attack that wounds calls each hook once, in order", async () => {
  const { gm } = await set(worldOf([ada(), bandit()]));
  await automate(gm);
  const heard = await listen(gm, ["preAttack", "attack", "preDamage", "damage", "wound"]);
  await dice(gm, d(20, 10), d(4, 4));
  await attack(gm, "Ada", "Bandit", { extraDamage: "17" });
  const calls = await heard();
  expect(calls.filter(([name]) => name.startsWith("pre"))).toEqual([
    ["preAttack", "Dagger"],
    ["preDamage", "Bandit"],
  ]);
  expect(calls.filter(([name]) => !name.startsWith("pre"))).toEqual([
    ["attack", "Ada"],
    ["damage", "Bandit"],
    ["wound", "Bandit"],
  ]);
});

test("preAttack, on the requester's page, cancels before any die is rolled", async () => {
  const { player1 } = await set(worldOf([ada(), bandit()]));
  await listen(player1, ["preAttack"], false);
  expect(await attack(player1, "Ada", "Bandit")).toBeUndefined();
  expect(await chatText(player1)).toBe("");
});

test("preDamage, on the GM's page, cancels a player's damage", async () => {
  const { gm, player1 } = await set(worldOf([ada()]));
  await listen(gm, ["preDamage"], false);
  await damage(player1, "Ada", 5);
  expect(await hpOf(player1, "Ada")).toBe(30);
  expect(await cardText(player1)).toContain("cancelled");
});

test("rules are listed, set and chosen by preset, and First Blood leaves only the arms", async () => {
  const { gm } = await set(worldOf([ada({ items: [gear("Coat of Plates")] })]));
  const active = () => gm.evaluate(() => game.system.api.rules.list().flatMap(({ id, on }) => (on ? id : [])));
  const standard = await active();
  expect(standard).toEqual(expect.arrayContaining(["wounds", "bleeding", "injuries", "realistic-armor"]));

  await gm.evaluate(() => game.system.api.rules.usePreset("first-blood"));
  await damage(gm, "Ada", 16);
  expect(await stateOf(gm, "Ada")).toMatchObject({ hp: 16, risks: [], wounds: [] });
  await gm.evaluate(() => game.system.api.rules.set("realistic-armor", false));
  await damage(gm, "Ada", 5);
  expect(await hpOf(gm, "Ada")).toBe(11);
  await gm.evaluate(() => game.system.api.rules.usePreset("standard"));
  expect(await active()).toEqual(standard);
});
