import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMAT_VERSION } from "../../src/rules/format.ts";
import { ada, chatText, enter, gear, idle, notices, openSheet, sit, worldOf } from "./support/care.js";
import { useTable } from "./support/seats.js";
import { recordWrites } from "./support/table.js";

const table = useTable();
const NEWER = FORMAT_VERSION + 1;
const SETTING = "grit-and-glory.formatVersion";
const READ_ONLY = "saved by a newer release of Grit & Glory";

const saved = () => JSON.parse(readFileSync(new URL("../fixtures/world-format-1.json", import.meta.url), "utf8"));

test("a newer world is read-only, says so to every user, and stays as it was", async () => {
  const data = saved();
  data.settings[SETTING] = NEWER;
  Object.assign(data.actors[0].system, { formatVersion: NEWER, destiny: "great" });
  Object.assign(data.messages[0].system, { formatVersion: NEWER, steps: [{ kind: "prophecy" }] });
  const world = await table.world(data);
  const before = await world.data();
  const [gm, player] = await Promise.all([sit(world, "gm"), sit(world, "player1", { generation: 13 })]);
  for (const page of [gm, player]) expect(await notices(page)).toContain(READ_ONLY);
  expect(await chatText(gm)).toContain("This card needs a newer release");

  const field = (await openSheet(player, "Ada")).locator("[name='system.attributes.hp.temp']");
  const shown = await field.inputValue();
  await enter(field, "7");
  await expect.poll(() => notices(player)).toContain("Nothing was changed");
  await expect.poll(() => field.inputValue()).toBe(shown);
  await gm.evaluate(async (dagger) => {
    const [ada, scarface] = [named("Ada"), named("Scarface")];
    await ada.applyDamage([{ value: 3, type: "fire" }]);
    await ada.update({ "system.formatVersion": 1 });
    await ada.importFromJSON(JSON.stringify({ name: "Ada", type: "character" }));
    await ada.createEmbeddedDocuments("Item", [dagger]);
    await ada.items.contents[0].delete();
    await scarface.update({ "system.attributes.hp.value": 1 });
    await scarface.effects.contents[0].delete();
    await scarface.token.delete();
    await game.combat.nextTurn();
    await game.combat.combatants.contents[0].delete();
    await game.combat.delete();
    await game.messages.contents.at(-1).delete();
    await game.system.api.rules.usePreset("perils");
  }, gear("Dagger"));
  await idle(gm, player);
  expect(await world.data()).toEqual(before);

  await player.evaluate(async () => void (await ChatMessage.implementation.create({ content: "Time to update" })));
  await expect.poll(() => chatText(gm)).toContain("Time to update");
});

test.each([
  ["its recorded version", ({ settings }) => Object.assign(settings, { [SETTING]: NEWER })],
  [
    "an item of an unlinked token",
    ({ scenes }) => Object.assign(scenes[0].tokens[0].delta.items[0].system, { formatVersion: NEWER }),
  ],
  [
    "an item that this release cannot read",
    ({ items }) => Object.assign(items[0], { type: "prophecy", system: { formatVersion: NEWER } }),
  ],
])("%s alone marks a world as newer", async (_, mark) => {
  const data = saved();
  mark(data);
  const world = await table.world(data);
  const before = await world.data();
  const gm = await sit(world, "gm");
  await idle(gm);
  expect(await notices(gm)).toContain(READ_ONLY);
  expect(await world.data()).toEqual(before);
  // Foundry itself reports a document that it cannot read.
  expect(gm.errors.splice(0).filter((error) => !error.startsWith("Invalid Item"))).toEqual([]);
});

test("a world records its format, and refuses a newer actor or item by every way in", async () => {
  const world = await table.world(worldOf([ada()]));
  const gm = await sit(world, "gm");
  await idle(gm);
  expect((await world.data()).settings[SETTING]).toBe(FORMAT_VERSION);

  const writes = recordWrites(gm);
  const item = gear("Dagger", { "system.formatVersion": NEWER });
  const [actor, carrier] = [ada({ "system.formatVersion": NEWER }), ada({ "system.formatVersion": 1, items: [item] })];
  for (const bringIn of [
    ({ actor }) => Actor.implementation.create(actor),
    ({ carrier }) => Actor.implementation.create(carrier),
    ({ item }) => Scene.implementation.create({ name: "Lair", tokens: [{ name: "Ogre", delta: { items: [item] } }] }),
    ({ item }) => Item.implementation.create(item),
    ({ item }) => named("Ada").createEmbeddedDocuments("Item", [item]),
    ({ actor }) => named("Ada").update({ system: actor.system }),
    ({ actor }) => named("Ada").importFromJSON(JSON.stringify(actor)),
    ({ item }) => named("Ada").items.contents[0].importFromJSON(JSON.stringify(item)),
    ({ carrier }) => game.system.api.importActor(JSON.stringify(carrier)),
  ]) {
    await gm.evaluate(() => ui.notifications.clear());
    await gm.evaluateHandle(bringIn, { actor, carrier, item });
    await expect.poll(() => notices(gm)).toContain("comes from a newer release");
  }
  expect(writes).toEqual([]);

  const knife = JSON.stringify(gear("Dagger", { name: "Knife" }));
  expect(
    await gm.evaluate(async (json) => (await named("Ada").items.contents[0].importFromJSON(json)).name, knife),
  ).toBe("Knife");
});
