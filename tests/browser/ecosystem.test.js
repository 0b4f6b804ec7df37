import { expect, test } from "vitest";
import {
  ada,
  answer,
  bandit,
  cards,
  cardText,
  closeWindows,
  d,
  dice,
  gear,
  hpOf,
  idle,
  LIMITED,
  notices,
  OBSERVER,
  openSheet,
  prompt,
  served,
  target,
  textOf,
  token,
  worldOf,
} from "./support/fight.js";
import { useTable } from "./support/seats.js";

const set = useTable().seat(["gm", "player1"]);

const slot = (page, number) => page.locator(`#hotbar [data-slot="${number}"]`);
const link = (within, name) => within.getByRole("button", { name, exact: true });
const cardCount = (page, count) => expect.poll(() => cards(page).count()).toBe(count);

async function drag(page, from, to) {
  const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
  await from.and(page.locator("[draggable=true]")).dispatchEvent("dragstart", { dataTransfer });
  await to.dispatchEvent("drop", { dataTransfer });
}

test("a dragged weapon or skill becomes a macro for whoever has it, and a name is never code", async () => {
  const name = '");globalThis.ran=true;("';
  const { gm, player1 } = await set(
    worldOf([ada({ items: [gear("Dagger", { name })] }), ada({ name: "Cole", items: [] }), bandit()]),
  );
  const sheet = await openSheet(player1, "Ada", "combat");
  await drag(player1, sheet.locator(".gg-tab.active .draggable").first(), slot(player1, 1));
  await expect.poll(() => slot(player1, 1).getAttribute("aria-label")).toBe(name);
  await drag(player1, sheet.locator("[data-action=rollSkill][data-key=ath]"), slot(player1, 2));
  await expect.poll(() => slot(player1, 2).getAttribute("aria-label")).toBe("Athletics");
  expect(await player1.evaluate(() => game.macros.getName("Athletics").img)).toContain("mountain-climbing");
  await closeWindows(player1);

  await slot(player1, 2).click();
  await answer(player1, { who: ["Cole"] });
  await player1.locator(".gg-prompt [name=dc]").waitFor();
  await dice(player1, d(20, 10));
  await answer(player1);
  await cardCount(player1, 1);
  expect(await cardText(player1)).toMatch(/Cole.*Athletics.*13/);

  await gm.evaluate(async () => void (await named("Ada").items.contents[0].delete()));
  await idle(gm, player1);
  await slot(player1, 1).click();
  await expect.poll(() => notices(player1)).toContain(`None of your creatures has ${name}.`);

  await gm.evaluate(async (item) => void (await named("Cole").createEmbeddedDocuments("Item", [item])), gear("Dagger"));
  await idle(gm, player1);
  await target(player1, "Bandit");
  await dice(player1, d(20, 2));
  await served(player1, () => slot(player1, 1).click({ modifiers: ["Shift"] }));
  expect(await cardText(player1)).toMatch(/Cole.*Dagger.*Bandit/);
  expect(await player1.evaluate(() => globalThis.ran)).toBeUndefined();
});

test("a journal's links roll, say what is mistyped, and are posted for players to press", async () => {
  const { gm, player1 } = await set(worldOf([ada(), bandit()]));
  await gm.evaluate(async () => {
    const content = "<p>[[/save con dc=12]] or [[/damage 2d6 fire]]{the flames}. [[/check dexx 15]]</p>";
    const journal = await JournalEntry.create({ name: "Trap", pages: [{ name: "Pit", text: { content } }] });
    await journal.sheet.render({ force: true });
  });
  const page = gm.locator(".journal-page-content");
  expect(await textOf(page)).toBe(
    "DC 12 Constitution save or the flames. [[/check dexx 15]] “dexx” is no ability, skill or tool.",
  );
  await link(page, "Ask the players for DC 12 Constitution save").press("Enter");
  await link(page, "Ask the players for 2d6 fire").dblclick();
  await cardCount(player1, 2);

  await dice(player1, d(20, 10));
  await link(cards(player1), "DC 12 Constitution save").press("Shift+Space");
  await cardCount(player1, 3);
  expect(await cardText(player1)).toMatch(/Ada.*succeeds against DC 12/);

  await target(player1, "Bandit");
  await link(cards(player1), "2d6 fire").click();
  await dice(gm, d(6, 2, 3));
  await served(player1, () => answer(player1));
  expect([await hpOf(gm, "Ada"), await hpOf(gm, "Bandit")]).toEqual([25, 30]);

  await closeWindows(gm);
  await target(gm, "Bandit");
  await dice(gm, d(6, 1, 1));
  await gm.evaluate(() => game.system.api.roll("damage 2d6 fire", { skipDialog: true }));
  expect(await hpOf(gm, "Bandit")).toBe(28);
});

test("a description stays text around its links, which read their owner's figures and heal no foe by mistake", async () => {
  const system = { description: "<b>Breathe</b> [[/heal 1d4 + @abilities.con.mod]]" };
  const { player1 } = await set(worldOf([ada({ items: [{ name: "Calm", type: "feature", system }] }), bandit()]));
  await target(player1, "Bandit");
  const sheet = await openSheet(player1, "Ada", "features");
  await sheet.locator("summary", { hasText: "Calm" }).click();
  await expect.poll(() => textOf(sheet.locator(".gg-as-written"))).toBe("<b>Breathe</b> 1d4 + 2 healing");
  await sheet.locator(".gg-tab.active [data-action=openItem]").click();
  await link(player1.locator(".gg-item .gg-roll-links"), "1d4 + 2 healing").click();
  expect(await prompt(player1).locator("[name=amount]").inputValue()).toBe("1d4 + 2");
  const chips = (state) => textOf(prompt(player1).locator(`label:has([name=targets]${state})`));
  expect([await chips(":checked"), await chips(":not(:checked)")]).toEqual(["Ada", "Bandit"]);
});

test("the compendium search filters, opens, drags and adds, and hides a GM's packs from players", async () => {
  const { gm, player1 } = await set(worldOf([ada({ items: [] })]));
  const open = async (page) => {
    await page.click("[data-panel=compendium]");
    await page.click("#compendium [data-tool=search]");
    const window = page.locator(".gg-search");
    const pick = async (choices) => {
      for (const [name, label] of Object.entries(choices))
        await window.locator(`[name=${name}]`).selectOption({ label });
    };
    const shows = (...names) =>
      expect.poll(() => window.locator("[data-action=look]").allTextContents()).toEqual(names);
    return { window, pick, shows, type: (name, text) => window.locator(`[name=${name}]`).fill(text) };
  };
  const master = await open(gm);
  await master.pick({ creatureType: "Undead", leastCr: "17" });
  await master.shows("Lich");
  await link(master.window, "Import: Lich").click();
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Lich")?.system.details.cr)).toBe(21);

  const { window, pick, shows, type } = await open(player1);
  await type("text", "tarrasque");
  await shows();
  expect(await window.locator("[name=leastCr]").count()).toBe(0);
  await link(window, "Clear the filters").click();
  await expect.poll(() => window.locator("[name=text]").inputValue()).toBe("");
  await pick({ kind: "Spell" });
  await window.locator("[name=rarity]").waitFor({ state: "detached" });
  await pick({ class: "Wizard", level: "Cantrip", school: "Necromancy" });
  await shows("Chill Touch");
  await link(window, "Chill Touch").click();
  await player1.locator(".gg-item [data-action=close]").click();

  await pick({ kind: "Potion" });
  await type("mostPrice", "cheap");
  await expect.poll(() => textOf(window.getByRole("status"))).toMatch(/Price up to.*cheap/);
  await type("mostPrice", "50");
  await type("text", "potion healing");
  await shows("Potion of Healing");
  await link(window, "Add: Potion of Healing").press("Enter");
  const held = () => player1.evaluate(() => named("Ada").items.reduce((sum, { system }) => sum + system.quantity, 0));
  await expect.poll(held).toBe(1);
  await player1.evaluate(async () => void (await named("Ada").sheet.render({ force: true })));
  await drag(player1, window.locator(".gg-row"), player1.locator(".gg-creature"));
  await expect.poll(held).toBe(2);
});

test("every actor type has a limited sheet that keeps its secrets, and an observer's edits nothing", async () => {
  const { gm, player1 } = await set(worldOf([]));
  const types = await gm.evaluate(() => Object.keys(game.system.documentTypes.Actor));
  const system = {
    attributes: { hp: { value: 4321, max: 4321 } },
    details: { notes: "Secret" },
    currency: { gp: 4321 },
  };
  for (const type of types) {
    for (const level of [LIMITED, OBSERVER]) {
      const source = {
        name: `Thing ${level}`,
        type,
        system,
        items: [gear("Dagger", { name: "Secret" })],
        ownership: { default: level },
      };
      const id = await gm.evaluate(async (source) => (await Actor.implementation.create(source)).id, source);
      await player1.waitForFunction((id) => game.actors.has(id), id);
      const seen = await player1.evaluate(async (id) => {
        const { element } = await game.actors.get(id).sheet.render({ force: true });
        const fields = element.querySelectorAll(":is(input, select, textarea):enabled:not([data-open], [data-crewed])");
        return {
          html: element.querySelector(".window-content").innerHTML,
          fields: [...fields].map(({ name }) => name),
        };
      }, id);
      expect(seen.html, type).toContain(source.name);
      expect(/4,?321|Secret/.test(seen.html), `${type} at level ${level}`).toBe(level === OBSERVER);
      expect(seen.fields, type).toEqual([]);
      await closeWindows(player1);
    }
  }

  const count = bandit({ name: "Vampire", ownership: { default: LIMITED } });
  await set(worldOf([count], [token(count, { name: "Beggar" })]));
  expect(await (await openSheet(player1, "Beggar")).evaluate(({ outerHTML }) => outerHTML)).not.toContain("Vampire");
});

test("Dice So Nice is shown a card's dice, for its readers only, and no flood", async () => {
  const { gm } = await set(worldOf([ada()]));
  await dice(gm, d(4, 1), d(1000, 1), d(2, ...Array(40).fill(1)), d(6, 1));
  const shown = await gm.evaluate(async () => {
    const calls = [];
    game.dice3d = {
      showForRoll: async (roll, user, synchronize, users, blind) =>
        calls.push([roll.formula, user.isSelf, synchronize, users?.every((id) => game.users.get(id).isGM), blind]),
    };
    const heal = (formula, mode) => game.system.api.roll(`heal ${formula}`, { skipDialog: true, mode });
    named("Ada").getActiveTokens()[0].setTarget(true);
    await heal("1d4", "blind");
    await heal("1d1000 + 40d2 + 1d6", "public");
    game.dice3d = undefined;
    return calls;
  });
  expect(shown).toEqual([
    ["1d4", true, true, true, false],
    ["40d2", true, true, undefined, false],
  ]);
});

test("Item Piles and Babele are told of fields that exist", async () => {
  const { gm } = await set(worldOf([]));
  const wielded = gear("Dagger", {
    system: { attunement: "attuned", container: "sack", price: { value: 25, denomination: "sp" } },
  });
  const seen = await gm.evaluate(async (wielded) => {
    const { getProperty, hasProperty } = foundry.utils;
    const piles = await new Promise((addSystemIntegration) => {
      game.itempiles = { API: { addSystemIntegration } };
      Hooks.callAll("item-piles-ready");
    });
    let mapping;
    Hooks.callAll("babele.init", { registerMapping: (given) => (mapping = given) });

    const types = Object.keys(game.system.documentTypes.Item);
    const items = types.map((type) =>
      new Item.implementation({ name: type, type, system: { secret: { name: "" } } }).toObject(),
    );
    const isLoot = (item) =>
      !piles.ITEM_FILTERS.some(({ path, filters }) => filters.split(",").includes(getProperty(item, path)));
    const loot = items.filter(isLoot);
    const pile = new Actor.implementation({ name: "Pile", type: piles.ACTOR_CLASS_TYPE }).toObject();
    const lacks = (sources, paths) => paths.filter((path) => !sources.some((source) => hasProperty(source, path)));
    const { system, flags } = await piles.ITEM_TRANSFORMER(wielded);
    return {
      loot: loot.map(({ type }) => type),
      claws: isLoot({ type: "weapon", system: { category: "natural" } }),
      missing: [
        ...loot.flatMap((item) => lacks([item], [piles.ITEM_QUANTITY_ATTRIBUTE, piles.ITEM_PRICE_ATTRIBUTE])),
        ...lacks(items, [...piles.ITEM_SIMILARITIES, ...Object.values(mapping.Item)]),
        ...lacks([pile], [...piles.CURRENCIES.map(({ data }) => data.path), ...Object.values(mapping.Actor)]),
      ],
      coins: piles.CURRENCIES.map(
        ({ name, abbreviation, exchangeRate }) => game.i18n.has(name) && [abbreviation, exchangeRate],
      ),
      cost: [wielded, new Item.implementation(wielded)].map((item) => piles.ITEM_COST_TRANSFORMER(item)),
      handed: [system.equipped, system.attunement, system.container, flags["item-piles"].item.canStack],
      probe: piles.ITEM_TRANSFORMER({}),
    };
  }, wielded);
  expect(seen).toEqual({
    loot: ["weapon", "armor", "ammunition", "kit", "equipment"],
    claws: false,
    missing: [],
    coins: [
      ["{#} pp", 10],
      ["{#} gp", 1],
      ["{#} ep", 0.5],
      ["{#} sp", 0.1],
      ["{#} cp", 0.01],
    ],
    cost: [2.5, 2.5],
    handed: [false, "required", "", "no"],
    probe: {},
  });
});
