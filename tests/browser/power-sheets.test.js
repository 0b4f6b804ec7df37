import { expect, test } from "vitest";
import { catalog } from "../../packs/srd/index.ts";
import {
  ada,
  answer,
  bandit,
  cardText,
  closeWindows,
  enter,
  itemOf,
  notices,
  openSheet,
  prompt,
  served,
  textOf,
  worldOf,
} from "./support/actions.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm"]);

function srd(type, name, system = {}) {
  const item = catalog.find(type, name);
  return { ...item, system: { ...item.system, ...system } };
}

const named = (within, name) => within.getByRole("button", { name, exact: true });
const tabOf = async (page, tab) => (await openSheet(page, "Ada", tab)).locator(".gg-tab.active");

function editor(page, name) {
  const sheet = page.locator(".gg-item");
  const control = (path) => sheet.locator(`[name="${path.startsWith("lasts") ? "" : "system."}${path}"]`);
  /** Each edit draws the sheet again. */
  async function edit(act) {
    const body = await sheet.locator(".gg-item-body").elementHandle();
    await act();
    await page.waitForFunction((element) => !element.isConnected, body, { polling: 10 });
  }
  return {
    sheet,
    control,
    system: async () => (await itemOf(page, "Ada", name)).system,
    type: (path, text) => edit(() => enter(control(path), text)),
    pick: (path, label) => edit(() => control(path).selectOption({ label })),
    add: (list, label) => edit(() => sheet.getByLabel(list).selectOption({ label })),
    press: (label) => edit(() => named(sheet, label).first().click()),
  };
}

test("a GM makes a spell from the vocabulary, and what is mistyped is refused with its cause", async () => {
  const { gm } = await set(worldOf([ada()]));
  const tab = await tabOf(gm, "spells");
  expect(await textOf(tab)).not.toContain("Save DC");
  await named(tab, "New spell").click();
  const { control, system, type, pick, add, press } = editor(gm, "New spell");
  await pick("power.activation", "An action");
  expect(await control("power.area.size").count()).toBe(0);
  await pick("power.target", "An area");
  await type("power.area.size", "10");
  await pick("power.save", "Dexterity");
  await pick("lasts.unit", "Minute(s)");
  await type("lasts.count", "10");
  await type("lists", "Wizard, Blood Hunter");
  await press("Add an amount");
  await type("power.amounts.0.formula", "2d6 + @mod");
  await pick("power.amounts.0.types.1", "cold");
  await add("Add an effect", "Inflicts conditions");
  for (const label of ["Speed bonus", "Roll bonus", "Roll bonus"]) await add("Grant a boon", label);
  await press("Remove: Speed bonus");
  await pick("power.grants.0.also", "Saving throws");
  await type("power.grants.1.when", "attack longbow");

  for (const [path, text, cause] of [
    ["power.amounts.0.formula", "2d6 +", "“2d6 +” cannot be read"],
    ["power.effects.0.value", "sleepy", "“sleepy” does not fit"],
    ["power.grants.0.value", "1; 2", "“2” is not a step"],
    ["power.grants.1.when", "attack longbwo", "“longbwo” is not a circumstance"],
  ]) {
    await type(path, text);
    expect(await notices(gm)).toContain(cause);
  }
  expect(await system()).toMatchObject({
    lists: ["wizard", "blood-hunter"],
    power: {
      seconds: 600,
      amounts: [{ formula: "2d6 + @mod", types: ["fire", "cold"] }],
      effects: [{ key: "inflicts", value: "paralyzed" }],
      grants: [
        { key: "bonus", value: "1d4", when: "save" },
        { key: "bonus", value: "1d4", when: "attack longbow" },
      ],
    },
  });
  expect(await textOf(tab.locator("summary").first())).toMatch(/DC 10 · 2d6 fire · Paralyzed · 10 ft sphere/);
});

test("a ring's boon waits for attunement, and a locked spell reads as text", async () => {
  const { gm } = await set(
    worldOf([ada({ items: [{ name: "Ring", type: "equipment", system: { equipped: true } }] })]),
  );
  await gm.evaluate(() => void game.actors.getName("Ada").items.getName("Ring").sheet.render(true));
  const { sheet, pick, add, type } = editor(gm, "Ring");
  const ac = () => gm.evaluate(() => game.actors.getName("Ada").system.attributes.ac.value);
  await pick("attunement", "Required");
  await add("Add a boon", "AC bonus");
  await type("boons.0.value", "1; 4: 2");
  expect(await ac()).toBe(10);
  await pick("attunement", "Attuned");
  expect(await ac()).toBe(12);

  await closeWindows(gm);
  const { _id, system } = catalog.find("spell", "Bless");
  await gm.evaluate(async (id) => {
    await (await game.packs.get("grit-and-glory.spells").getDocument(id)).sheet.render(true);
  }, _id);
  expect(await sheet.locator(".gg-section").first().textContent()).toBe(system.description);
  expect(await textOf(sheet)).toMatch(/Lasts for 1 minute.*1d4\s*Only when its attack rolls or saving throws/);
  expect(await sheet.locator("select, textarea").count()).toBe(0);
});

test("a cleric adds, prepares and casts her spells, and counts her slots", async () => {
  const items = [srd("class", "Cleric", { levels: 1, first: true })];
  const { gm } = await set(worldOf([ada({ items, "system.abilities.wis.value": 12 })]));
  const tab = await tabOf(gm, "spells");
  await named(tab, "Add spells…").click();
  await prompt(gm).waitFor();
  expect(await textOf(prompt(gm))).not.toMatch(/Magic Missile|Spiritual Weapon/);
  await answer(gm, { level0: ["Sacred Flame"], level1: ["Bless", "Cure Wounds", "Guiding Bolt"] });

  // Wisdom +1 and one level: two spells, +3 to hit and DC 11.
  await expect.poll(() => textOf(tab.locator(".gg-casting"))).toMatch(/attack \+3\s*Save DC 11\s*Prepared 2\/2/);
  expect(await named(tab, "Prepare: Guiding Bolt").isVisible()).toBe(false);
  await tab.getByLabel("Search spells").fill("bolt");
  expect(await named(tab, "Cast: Bless").isVisible()).toBe(false);
  await named(tab, "Prepare: Guiding Bolt").click();
  await expect.poll(() => notices(gm)).toContain("all 2 Cleric spells are chosen");
  await tab.getByLabel("Search spells").fill("u");
  await named(tab, "Unprepare: Cure Wounds").click();
  await named(tab, "Prepare: Cure Wounds").waitFor();
  await named(tab, "Prepare: Guiding Bolt").click();
  await named(tab, "Cast: Guiding Bolt").waitFor();
  expect(await tab.getByLabel("Search spells").inputValue()).toBe("u");
  await tab.getByLabel("Search spells").fill("");

  const pips = () => tab.locator(".gg-slot-pip").evaluateAll((all) => all.map((pip) => pip.matches(".gg-filled")));
  await served(gm, () => named(tab, "Cast: Bless").click({ modifiers: ["Shift"] }));
  await expect.poll(pips).toEqual([true, false]);
  expect(await textOf(tab)).toContain("Concentrating on Bless");
  await served(gm, () => named(tab, "End: Bless").click());
  await expect.poll(() => textOf(tab)).not.toContain("Concentrating on");
  await tab.locator(".gg-slot-pip").last().click();
  await expect.poll(pips).toEqual([true, true]);
  await tab.getByText("Set slots by hand").click();
  await enter(tab.locator('[name="system.spells.spell1.override"]'), "3");
  await expect.poll(pips).toEqual([true, true, true]);

  // A dropped spell that there is no room for arrives unprepared, and only once.
  const drop = () =>
    tab.evaluate((element, id) => {
      const dataTransfer = new DataTransfer();
      const uuid = `Compendium.grit-and-glory.spells.Item.${id}`;
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, catalog.find("spell", "Bane")._id);
  await drop();
  await expect.poll(async () => (await itemOf(gm, "Ada", "Bane"))?.system.preparation).toBe("unprepared");
  await drop();
  await expect.poll(() => notices(gm)).toContain("Ada already has Bane");
});

test("features are listed by source with their uses, and Rage is a click away in combat", async () => {
  const items = [
    srd("class", "Barbarian", { levels: 3, first: true }),
    srd("feature", "Rage"),
    srd("feature", "Grappler"),
  ];
  const { gm } = await set(worldOf([ada({ items }), bandit()]));
  const combat = await tabOf(gm, "combat");
  await served(gm, () => combat.getByRole("button", { name: /^Rage/ }).click());
  expect(await cardText(gm)).toContain("Rage");
  await named(combat, "End: Rage").waitFor();

  const tab = await tabOf(gm, "features");
  expect(await tab.locator("h3").allTextContents()).toEqual(["Barbarian", "Feats"]);
  const uses = () => textOf(tab.locator(".gg-uses"));
  expect(await uses()).toMatch(/Long rest\s*2\/3/);
  await tab.locator("summary", { hasText: "Rage" }).click();
  await named(tab, "Regain a use: Rage").click();
  await expect.poll(uses).toContain("3/3");
  expect(await tab.locator(".gg-as-written").first().isVisible()).toBe(true);
});
