import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cards, clock, closeWindows, combat, d, dice, hpOf, idle, press, sit } from "./support/care.js";
import { useTable } from "./support/seats.js";

const table = useTable();
const saved = JSON.parse(readFileSync(new URL("../fixtures/world-format-1-full.json", import.meta.url), "utf8"));
const DOCUMENTS = ["actors", "items", "scenes", "combats", "messages"];
const PARTY = "The Ford Company";

const cardWith = (page, text) => cards(page).filter({ hasText: text }).last().getAttribute("data-message-id");
const journey = (page) => page.evaluate((name) => named(name).itemTypes.journey[0].toObject().system, PARTY);
const partyItems = saved.actors.find(({ name }) => name === PARTY).items;

async function opensWhole(page) {
  const loaded = await page.evaluate((keys) => keys.map((key) => game[key].map((each) => each.toObject())), DOCUMENTS);
  // The core fields of effects and messages differ between the generations.
  const ours = ({ _id, name, system, flags, items, tokens }) =>
    JSON.parse(JSON.stringify({ _id, name, system, flags, items: items?.map(ours), tokens: tokens?.map(ours) }));
  expect(loaded).toMatchObject(DOCUMENTS.map((key) => saved[key].map(ours)));

  const unlinked = saved.scenes[0].tokens.filter(({ actorLink, delta }) => !actorLink && delta?.items);
  expect(unlinked.flatMap(({ delta }) => delta.items.map(({ name }) => name))).toEqual(["Lucky Knife", "Broadaxe"]);
  for (const { name, delta } of unlinked) {
    const actor = await page.evaluate((name) => named(name).toObject(), name);
    expect(actor.system).toMatchObject(delta.system ?? {});
    for (const item of delta.items) expect(actor.items.find(({ _id }) => _id === item._id)).toMatchObject(ours(item));
  }
}

/** A sheet that throws, or shows unfinished text, fails the test. */
const openEverySheet = (gm) =>
  gm.evaluate(async () => {
    const documents = [...game.actors, ...game.actors.contents.flatMap(({ items }) => items.contents), ...game.items];
    for (const { sheet } of new Map(documents.map((each) => [each.type, each])).values()) {
      await sheet.render(true);
      await sheet.close({ animate: false });
    }
  });

test.each([13, 14])("a saved world with every type opens whole and plays on in generation %i", async (generation) => {
  const world = await table.world(saved);
  const player = await sit(world, "player1", { generation });
  await opensWhole(player);

  // The GM's arrival serves the request that was left waiting, 2 cold damage to Dara, and changes nobody else.
  const gm = await sit(world, "gm", { generation });
  await idle(gm, player);
  expect(await hpOf(gm, "Dara")).toBe(28);
  await openEverySheet(gm);
  const untouched = ({ actors, items, scenes, combats, time }) => [
    actors.filter(({ name }) => name !== "Dara"),
    ...[items, scenes, combats, time],
  ];
  expect(untouched(await world.data())).toEqual(untouched(saved));

  const [axe, flame, march] = await Promise.all(
    ["Broadaxe", "Sacred Flame", "on the march"].map((text) => cardWith(gm, text)),
  );
  await dice(gm, d(10, 3), d(20, 2));
  await press(gm, "Roll damage", axe);
  await press(gm, "Dexterity save", flame);
  expect([await hpOf(gm, "Dara"), await hpOf(gm, "Ratter")]).toEqual([28 - 5, 21 - 6]);
  for (const card of [flame, axe, await cardWith(gm, "Takes 9 fire")]) await press(gm, "Undo", card);
  expect([await hpOf(gm, "Dara"), await hpOf(gm, "Ratter")]).toEqual([28, 30]);
  await combat(gm, "nextTurn");
  expect(await gm.evaluate(() => game.combat.combatant.name)).toBe("Ratter");
  await combat(gm, "delete");

  const [before, morning] = [partyItems.find(({ type }) => type === "journey").system, await clock(gm)];
  await gm.evaluate(async (name) => {
    // Every d20 shows 14.
    CONFIG.Dice.randomUniform = () => 0.32;
    await named(name).sheet.render(true);
  }, PARTY);
  await gm.locator(".gg-party [data-key=journey]").click();
  await gm.getByRole("button", { name: "Roll for the rest" }).click();
  await gm.getByRole("button", { name: "March on" }).waitFor();
  await idle(gm);
  expect((await journey(gm)).along).toBe(before.along + 16);
  await closeWindows(gm);
  await press(gm, "Undo", march);
  expect([(await journey(gm)).along, await clock(gm)]).toEqual([before.along, morning]);
});
