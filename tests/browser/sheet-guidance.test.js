import { expect, test } from "vitest";
import { srd } from "../rules/powers/support.js";
import * as table from "./support/care.js";
import { useTable } from "./support/seats.js";

const { ada, bandit, bram, gear, OBSERVER, openSheet, prompt, textOf, token, worldOf } = table;
const set = useTable().seat(["gm", "player1"]);

const exactly = (within, name) => within.getByRole("button", { name, exact: true });
const shows = (locator) => expect.poll(() => textOf(locator));

test("Find… adds to the sheet that it was opened from, whoever is the player's own character", async () => {
  const { player1 } = await set(worldOf([ada(), ada({ name: "Cora" })]));
  await (await openSheet(player1, "Cora", "gear")).getByRole("button", { name: "Find…" }).click();
  const search = player1.locator(".gg-search");
  await shows(search).toContain("Add gives an item to Cora");
  await search.locator("[name=text]").fill("healer's kit");
  await exactly(search, "Add: Healer's Kit").click();
  await expect.poll(() => table.itemOf(player1, "Cora", "Healer's Kit")).toBeDefined();
  expect(await table.itemOf(player1, "Ada", "Healer's Kit")).toBeUndefined();
});

test("the Combat tab shows the present speed, leads to an injury, reloads in the row and counts hands", async () => {
  const items = [gear("Dagger"), gear("Mace"), gear("Light Crossbow", { "system.fired": 1 }), gear("Quarrel")];
  const world = worldOf([ada({ items: [...items, srd("Second Wind")], "system.attributes.exhaustion": 2 })]);
  const { gm, player1 } = await set(world);
  await table.injure(gm, "Ada", "Minor Scar");
  const sheet = await openSheet(player1, "Ada", "combat");
  expect(await textOf(sheet.locator(".gg-vitals > div").last())).toMatch(/^Speed ?15$/);

  await exactly(sheet.locator(".gg-body"), "Minor Scar").click();
  await shows(sheet.locator(".gg-injury:focus-within")).toContain("Minor Scar");

  expect(await textOf(sheet.locator(".gg-body"))).not.toContain("Reload");
  await table.served(player1, () => exactly(sheet, "Reload: Light Crossbow").click());
  await shows(sheet).toContain("Loaded 1/1");

  await shows(sheet).toContain("wielded (3) than there are hands for (2)");
  await sheet.getByLabel("Wielded: Mace").uncheck();
  await shows(sheet).not.toContain("hands for");

  const dataTransfer = await player1.evaluateHandle(() => new DataTransfer());
  await sheet.locator(".gg-at-hand [draggable=true]").dispatchEvent("dragstart", { dataTransfer });
  await player1.locator('#hotbar [data-slot="1"]').dispatchEvent("drop", { dataTransfer });
  await expect.poll(() => player1.evaluate(() => game.macros.map(({ name }) => name))).toEqual(["Second Wind"]);
});

test("a friendly NPC gets the healing that a foe, targeted with it, does not", async () => {
  const [healer, guide, foe] = [
    ada({ items: [srd("Cleric"), srd("Cure Wounds")] }),
    bandit({ name: "Guide" }),
    bandit(),
  ];
  const { player1 } = await set(
    worldOf([healer, guide, foe], [token(healer), token(guide, { disposition: 1 }), token(foe)]),
  );
  await table.target(player1, "Bandit", "Guide");
  await exactly(await openSheet(player1, "Ada", "spells"), "Cast: Cure Wounds").click();
  await shows(prompt(player1).locator("label:has([name=targets]:checked)")).toBe("Guide");
});

test("a foe left targeted is not the patient, and foes head the list for a harmful spell", async () => {
  const friend = bram();
  friend.ownership.default = OBSERVER;
  const foes = [bandit(), bandit({ name: "Thug" })];
  const { player1 } = await set(worldOf([ada({ items: [srd("Sacred Flame")] }), friend, ...foes]));
  await table.target(player1, "Thug");
  await table.openWindow(player1, "Ada", "Treat");
  expect(await textOf(table.control(player1, "target").locator(":checked"))).toBe("Ada");
  await table.closeWindows(player1);

  await exactly(await openSheet(player1, "Ada", "spells"), "Cast: Sacred Flame").click();
  await shows(prompt(player1).locator("label:has([name=targets])")).toMatch(/^Thug\W+Bandit\W+Ada\W+Bram$/);
  await table.closeWindows(player1);
  expect(await textOf(await openSheet(player1, "Bram"))).not.toContain("No class yet");
});

test("the GM tells like tokens apart, and awards a finished fight to the whole party in one tick", async () => {
  const [hireling, foe] = [{ ...bram(), ownership: {} }, bandit({ "system.details.cr": 1 })];
  const party = { name: "Company", type: "party", system: { members: [`Actor.${hireling._id}`] } };
  const tokens = [token(foe, { name: "Lookout" }), token(foe, { name: "Archer" })];
  const world = worldOf([ada(), hireling, foe, { _id: table.idOf("Company"), ...party }], tokens);
  const { gm } = await set({ ...world, combats: [] });
  expect(await textOf((await openSheet(gm, "Archer")).locator(".window-title"))).toContain("Archer");
  for (const { name } of tokens) await table.damage(gm, name, 30);
  await gm.locator("[data-tool=award]").dispatchEvent("click");
  await prompt(gm).getByLabel("Count all of them").check();
  await expect.poll(() => table.preview(gm)).toBe("400 XP in all: 200 each.");
});

test("a spell that only its revision repeats can be used again from the Combat tab", async () => {
  const items = [srd("Druid", { levels: 15 }), srd("Control Weather", { preparation: "always" })];
  const { gm, player1 } = await set({ ...worldOf([ada({ items })]), combats: [] });
  await gm.evaluate(() => game.system.api.rules.set("spells", true));
  await table.idle(gm, player1);
  await player1.evaluate(async () => void (await named("Ada").itemTypes.spell[0].use({ skipDialog: true })));
  await shows((await openSheet(player1, "Ada", "combat")).locator(".gg-at-hand .gg-running button")).toMatch(
    /^Again\W+End$/,
  );
});
