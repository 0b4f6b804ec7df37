import { expect, test } from "vitest";
import * as table from "./support/care.js";
import { useTable } from "./support/seats.js";
import { cutAfterWrites } from "./support/table.js";

const { ada, answer, bandit, bram, chatText, d, dice, enter, hpOf, idle, notices, openSheet, stored, textOf } = table;
const set = useTable().seat(["gm", "player1"], { cuttable: "player1" });

const newcomer = () => ({ ...ada(), system: {}, items: [] });
const builder = (page) => page.locator(".gg-builder");
const summary = (page) => textOf(builder(page).locator(".gg-builder-summary"));
const career = (sheet) => textOf(sheet.locator(".gg-origins"));
const itemNames = async (page, type) =>
  (await stored(page, "Ada", "items")).flatMap((item) => (item.type === type ? item.name : []));

async function turnTo(page, name) {
  await builder(page).locator(`nav [data-page=${name}]`).click();
  await builder(page).locator(`nav [data-page=${name}][aria-current]`).waitFor();
}

async function pick(page, name, label) {
  await turnTo(page, name);
  await builder(page).locator("label").getByText(label, { exact: true }).click();
}

async function finish(page) {
  await builder(page).locator("[data-action=finish]").dblclick();
  await builder(page).waitFor({ state: "detached" });
}

async function drop(page, sheet, pack, name) {
  const dataTransfer = await page.evaluateHandle(
    ([pack, name]) => {
      const { uuid } = game.packs.get(`grit-and-glory.${pack}`).index.find((entry) => entry.name === name);
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      return transfer;
    },
    [pack, name],
  );
  await sheet.locator(".gg-tab.active").dispatchEvent("drop", { dataTransfer });
}

test("a player makes a cleric, levels her, and has her cast an attack spell and cure an injury", async () => {
  const foes = [bandit(), bandit({ name: "Ogre", "system.details.cr": 3 })];
  const { gm, player1 } = await set(table.worldOf([newcomer(), bram({ "system.attributes.hp.value": 20 }), ...foes]));
  await table.automate(gm);
  let sheet = await openSheet(player1, "Ada");
  await sheet.getByRole("button", { name: "Build character" }).click();
  await pick(player1, "race", "Hill Dwarf");
  await pick(player1, "class", "Cleric");
  await turnTo(player1, "scores");
  // Intelligence takes the 10, and Charisma the 8 in exchange.
  await builder(player1).locator('[name="array.int"]').selectOption("10");
  await expect.poll(() => summary(player1)).toMatch(/INT ?10.*WIS ?16.*CHA ?8/);
  await pick(player1, "skills", "History");
  // One press of Next too many does not go back.
  await turnTo(player1, "spells");
  const next = await builder(player1).getByRole("button", { name: "Next" }).boundingBox();
  await turnTo(player1, "equipment");
  const back = await builder(player1).getByRole("button", { name: "Back", exact: true }).boundingBox();
  expect(back.x + back.width).toBeLessThan(next.x);
  await finish(player1);
  expect(await career(sheet)).toMatch(/Hill Dwarf ?Cleric 1 ?Life Domain ?Acolyte/);
  // 8, Constitution 16 and Dwarven Toughness. 10, tunic 1, scale mail 3, Dexterity 1 and shield 2.
  expect([await hpOf(gm, "Ada"), await textOf(sheet.locator(".gg-ac dd"))]).toEqual([12, "17"]);
  expect(await stored(gm, "Ada", "system.skills.his.value")).toBe(1);

  await table.damage(gm, "Ogre", 30);
  await gm.locator("[data-tool=award]").dispatchEvent("click");
  await expect.poll(() => table.preview(gm)).toBe("700 XP in all: 350 each.");
  await table.served(gm, () => answer(gm));
  await expect.poll(() => sheet.locator("[data-action=advance]").getAttribute("class")).toContain("gg-primary");

  await sheet.getByRole("button", { name: "Level up" }).click();
  await pick(player1, "class", "Roll a d8");
  await dice(player1, d(8, 7));
  await builder(player1).getByRole("button", { name: "Roll for hit points" }).dblclick();
  await expect.poll(() => summary(player1)).toContain("12 → 23");
  expect(await textOf(builder(player1).locator("aside .gg-about"))).toMatch(/Turn Undead\. \w+/);
  await finish(player1);
  expect(await career(sheet)).toContain("Cleric 2");
  expect(await sheet.locator(".gg-maximum").getAttribute("data-tooltip-text")).toBe(
    "Cleric 2 +15\nConstitution +6\nDwarven Toughness +2",
  );
  await idle(gm, player1);
  expect(await chatText(gm)).toMatch(/Level 2: Hill Dwarf Cleric 2.*Channel Divinity/);

  await table.injure(gm, "Bram", "Broken Nose");
  const cast = async (spell, target, ...rolls) => {
    await table.closeWindows(player1);
    await table.target(player1, target);
    sheet = await openSheet(player1, "Ada", "spells");
    await dice(player1, ...rolls);
    await sheet.getByRole("button", { name: `Cast: ${spell}` }).click();
    await table.served(player1, () => answer(player1));
    await idle(gm, player1);
  };
  await cast("Guiding Bolt", "Bandit", d(20, 5), d(6, 2, 2, 2, 3));
  expect(await hpOf(gm, "Bandit")).toBe(21);
  // 3, Wisdom 3, and 3 for a Disciple of Life.
  await cast("Cure Wounds", "Bram", d(8, 3));
  expect(await table.stateOf(gm, "Bram")).toMatchObject({ hp: 29, injuries: [] });
  expect(await stored(gm, "Ada", "system.spells.spell1.spent")).toBe(2);

  await sheet.getByRole("button", { name: "Take a level back" }).click();
  await expect.poll(() => table.preview(player1)).toContain("Features lost: Channel Divinity");
  await answer(player1);
  await expect.poll(() => hpOf(gm, "Ada")).toBe(12);
  expect(await itemNames(gm, "feature")).not.toContain("Channel Divinity");
});

test("dropped items answer the builder, and a level that is cut short is finished on return", async () => {
  const { gm, player1 } = await set(table.worldOf([newcomer()]));
  let sheet = await openSheet(player1, "Ada");
  await drop(player1, sheet, "races", "Half-Orc");
  await expect.poll(() => summary(player1)).toContain("Half-Orc Fighter 1");
  await drop(player1, sheet, "classes", "Rogue");
  await expect.poll(() => summary(player1)).toContain("Half-Orc Rogue 1");

  await pick(player1, "scores", "Roll 4d6");
  await builder(player1).locator("[data-action=finish][aria-disabled]").dispatchEvent("click");
  await expect.poll(() => notices(player1)).toContain("Roll the dice first.");
  await dice(player1, d(6, 1, 6, 6, 5), d(6, ...Array(20).fill(4)));
  await builder(player1).getByRole("button", { name: "Roll six scores" }).click();
  await expect.poll(() => summary(player1)).toMatch(/STR ?14.*DEX ?17/);
  await expect
    .poll(() => gm.evaluate(() => game.messages.contents.at(-1)?.rolls.map(({ total }) => total)))
    .toEqual([17, 12, 12, 12, 12, 12]);

  const cut = cutAfterWrites(player1, 2);
  await builder(player1).locator("[data-action=finish]").click();
  await cut;
  await (await openSheet(gm, "Ada")).getByRole("button", { name: "Finish storing the level" }).waitFor();
  await table.rejoin(player1);
  await expect.poll(() => stored(gm, "Ada", "system.abilities.dex.value")).toBe(17);
  expect([await itemNames(gm, "class"), await hpOf(gm, "Ada")]).toEqual([["Rogue"], 9]);

  sheet = await openSheet(player1, "Ada", "details");
  await drop(player1, sheet, "subclasses", "Thief");
  await expect.poll(() => notices(player1)).toContain("A Rogue chooses a subclass at level 3.");
  await drop(player1, sheet, "races", "Lightfoot Halfling");
  await expect.poll(() => summary(player1)).toContain("Lightfoot Halfling replaces Half-Orc");
  await finish(player1);
  expect(await stored(player1, "Ada", "system.abilities")).toMatchObject({ str: { value: 12 }, dex: { value: 19 } });
  expect(await itemNames(player1, "race")).toEqual(["Lightfoot Halfling"]);

  await sheet.getByText("Martial finesse", { exact: true }).click();
  await expect.poll(async () => (await table.itemOf(gm, "Ada", "Rapier")).system.proficient).toBe(false);
});

test("a GM writes a class on its sheet, and a player builds it and levels by milestone", async () => {
  const { gm, player1 } = await set(table.worldOf([newcomer()]));
  await gm.evaluate(async () => {
    await game.system.api.rules.set("milestones", true);
    await (await Item.implementation.create({ name: "<b>Artificer", type: "class" })).sheet.render(true);
  });
  const form = gm.locator(".gg-source");
  const control = (name) => form.locator(`[name="${name}"]`);
  const faults = () => textOf(form.locator(".gg-faults"));
  await control("system.casting.progression").selectOption("artificer");
  await expect.poll(faults).toContain("No spell is on the list");
  await control("system.casting.list").selectOption("Wizard");
  await expect.poll(faults).toBe("");
  await enter(control("system.casting.cantrips"), "2; 10: 3");
  await enter(control("equipment"), "Light Crossbow + 20 Bolts\n2 any simple");
  await expect.poll(faults).toContain('nothing is called "Bolts"');
  await enter(control("equipment"), "Light Crossbow + 20 Quarrel");
  await expect.poll(faults).toBe("");
  await form.getByRole("button", { name: "Add a grant" }).click();
  await control("kind-0").selectOption("save");
  await expect.poll(faults).toContain("Saving throw: it gives nothing");
  await enter(control("level-0"), "21");
  await expect.poll(() => notices(gm)).toContain("21");
  await enter(control("from-0"), "Constitution, int");
  await expect.poll(faults).toBe("");
  await form.getByRole("button", { name: "Offer to players" }).click();
  await player1.waitForFunction(() => game.items.some(({ visible }) => visible));

  const sheet = await openSheet(player1, "Ada");
  await sheet.getByRole("button", { name: "Build character" }).click();
  await pick(player1, "class", "<b>Artificer");
  await expect.poll(() => summary(player1)).toContain("Saves Constitution, Intelligence");
  await finish(player1);
  expect([await itemNames(player1, "weapon"), (await itemNames(player1, "spell")).length]).toEqual([
    ["Light Crossbow"],
    2,
  ]);
  await expect.poll(() => chatText(gm)).toContain("Human <b>Artificer 1");

  await (await openSheet(gm, "Ada")).getByRole("button", { name: "Grant a milestone" }).click();
  await table.served(gm, () => answer(gm));
  await sheet.getByText("Levels to take: 1").waitFor();
  await sheet.getByRole("button", { name: "Level up" }).click();
  await finish(player1);
  expect(await stored(player1, "Ada", "system.advancement.milestones")).toBe(0);
  expect(await career(sheet)).toContain("<b>Artificer 2");
});

test("a new character is unhurt, learns a language and one weapon, and gets a staff with its spells", async () => {
  const { gm, player1 } = await set(table.worldOf([newcomer()]));
  const sheet = await openSheet(player1, "Ada", "details");
  await sheet.getByRole("button", { name: "Build character" }).click();
  // Its 10 hit points are as many as the blank sheet had.
  await pick(player1, "class", "Warlock");
  await finish(player1);
  await idle(gm, player1);
  expect(await hpOf(gm, "Ada")).toBe(10);

  const add = (label, text) => enter(sheet.getByRole("textbox", { name: label }), text);
  await add("Add a language", "Old <b>Norse");
  await expect.poll(() => stored(gm, "Ada", "system.traits.languages")).toContain("Old <b>Norse");
  await add("Add one weapon", "Spork");
  await expect.poll(() => notices(player1)).toContain('No listed weapon is called "Spork"');
  await add("Add one weapon", "hand crossbow");
  await sheet.getByRole("checkbox", { name: "Hand crossbow", checked: true }).waitFor();
  expect(await sheet.getByRole("textbox", { name: "Add one weapon" }).inputValue()).toBe("");

  await drop(player1, sheet, "magic-items", "Staff of Fire");
  await expect.poll(() => itemNames(gm, "spell")).toContain("Staff of Fire: Wall of Fire");
  await drop(player1, sheet, "magic-items", "Wand of Fireballs");
  await expect.poll(() => itemNames(gm, "spell")).toContain("Wand of Fireballs: Fireball (Level 5)");
  expect(await gm.locator(".gg-message .gg-level-card").count()).toBe(1);
  await sheet.locator("[data-action=tab][data-tab=gear]").click();
  await sheet
    .locator(".gg-gear [data-item-id]", { hasText: "Staff of Fire" })
    .locator("[data-action=deleteItem]")
    .click();
  await player1.locator(".dialog [data-action=yes]").click();
  await expect.poll(() => itemNames(gm, "spell")).not.toContain("Staff of Fire: Wall of Fire");
  expect(await itemNames(gm, "spell")).toContain("Wand of Fireballs: Fireball (Level 5)");

  await table.closeWindows(player1);
  await player1.evaluate(async () => {
    const pack = game.packs.find(({ index }) => index.some(({ name }) => name === "Dagger of Venom"));
    const [dagger] = (await pack.getDocuments()).filter(({ name }) => name === "Dagger of Venom");
    await dagger.sheet.render(true);
  });
  const reading = await textOf(player1.locator(".gg-item"));
  expect(reading).toMatch(/Counts as dagger.*Dice 1d4 ?Damage types piercing.*Lasts for 1 minute(?![s(])/);

  await gm.evaluate(async () => {
    await game.actors
      .getName("Ada")
      .items.find(({ type }) => type === "subskill")
      .sheet.render(true);
  });
  await enter(gm.locator('.gg-item [name="system.training"]'), "2");
  await gm.locator('.gg-item [name="system.learning"]').check();
  await expect
    .poll(async () => (await stored(gm, "Ada", "items")).find(({ type }) => type === "subskill").system)
    .toMatchObject({ training: 2, learning: true });
});
