import { readdirSync, readFileSync } from "node:fs";
import { afterEach, beforeAll, expect, test } from "vitest";
import manifest from "../../system.json";
import { ysolde } from "../import/exports.js";
import { WARDEN } from "../import/statblock/blocks.js";
import { auditor } from "./support/audit.js";
import {
  ada,
  answer,
  bandit,
  bram,
  cards,
  closeWindows,
  combat,
  gear,
  idle,
  idOf,
  LIMITED,
  prompt,
  served,
  sit,
  target,
  textOf,
  worldOf,
} from "./support/care.js";
import { useTable } from "./support/seats.js";
import { presser } from "./support/tour.js";

const set = useTable().seat(["gm"]);

const LONG = "Seraphina Wolfsbane-Harrowgate of the Nine Drowned Provinces";
const WORD = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogochen";
const FOE = `Bandit${WORD.slice(6)}`;
const PARTY = "The Most Honourable Company of the Nine Drowned Provinces Ltd";

const faults = new Map();
const [toolsSeen, fieldsSeen] = [new Set(), new Set()];
let gm;
let world;
let look;
let pressAll;

function cast() {
  const system = {
    "system.attributes.hp.value": 12,
    "system.wounds.open": [{ type: "slashing", bleeding: 1 }],
    "system.currency.gp": 2000,
  };
  const kit = ["Chain Shirt", "Shield", "Healer's Kit", "Climbing", "Broken Ribs"];
  const items = [
    gear("Dagger", { name: WORD }),
    gear("Dagger", { name: LONG, _id: idOf("second") }),
    ...kit.map((name) => gear(name)),
  ];
  const heroes = [ada({ name: LONG, ...system, items }), bram({ name: WORD, "system.currency.gp": 100 })];
  const scene = worldOf([...heroes, bandit({ name: FOE, ownership: { default: LIMITED } })]);
  const party = {
    name: PARTY,
    type: "party",
    ownership: { default: 2 },
    system: { members: heroes.map(({ _id }) => `Actor.${_id}`), currency: { gp: 5000 } },
    items: [{ name: WORD, type: "settlement", system: { here: true } }, gear("Dagger", { name: WORD })],
  };
  return { ...scene, actors: [...scene.actors, party, { name: `${WORD} II`, type: "character" }] };
}

/** Runs in the page. Gives an actor these entries of the compendia. */
async function furnish([name, wanted]) {
  const items = [];
  for (const [pack, entry, system = {}] of wanted) {
    const source = game.packs.get(`grit-and-glory.${pack}`);
    const { _id } = source.index.find((each) => each.name === entry);
    items.push(foundry.utils.mergeObject((await source.getDocument(_id)).toObject(), { system }));
  }
  await named(name).createEmbeddedDocuments("Item", items);
}

/** The standard rules, and every other that can be on beside them. */
function switchAllOn() {
  return gm.evaluate(async () => {
    const { rules } = game.system.api;
    await rules.usePreset("standard");
    const all = rules.list();
    const on = new Set(all.filter((rule) => rule.on).map(({ id }) => id));
    for (const { id, excludes, replaces } of all)
      if (![...excludes, ...replaces].some((other) => on.has(other))) on.add(id);
    await game.settings.set("grit-and-glory", "rules", Object.fromEntries(all.map(({ id }) => [id, on.has(id)])));
  });
}

const content = (selector = ".gg.application") => gm.locator(`${selector} > .window-content`).first();
const sidebar = (id) => gm.locator(`[data-panel=${id}]`).dispatchEvent("click");

/** One window that will not open should not hide the faults of those after it. */
const noteAs = (name) => (error) => faults.set(error.message, name);

async function openSheet(name) {
  await closeWindows(gm);
  await gm.evaluate(async (name) => void (await named(name).sheet.render(true)), name);
  return content(".gg.sheet");
}

function openMenu(key) {
  return gm.evaluate(async (key) => {
    const { type } = game.settings.menus.get(`grit-and-glory.${key}`);
    classesSeen.add(type.name);
    await new type().render(true);
  }, key);
}

async function tour(name, within = content()) {
  await look(name, within);
  await pressAll(name, within);
}

/** Each tab or step that the window has. */
async function eachPage(within, attribute, visit) {
  const keys = await within
    .locator(`nav [${attribute}]`)
    .evaluateAll((all, name) => all.map((each) => each.getAttribute(name)), attribute);
  expect(keys.length).toBeGreaterThan(3);
  for (const key of keys) {
    await within.locator(`nav [${attribute}="${key}"]`).dispatchEvent("click");
    await within.locator(`nav [${attribute}="${key}"]:is(.active, [aria-current])`).waitFor();
    await visit(key);
  }
}

async function begin(within, button, values) {
  await within.getByRole("button", { name: button }).first().click();
  await prompt(gm).waitFor();
  await answer(gm, values);
  await prompt(gm).waitFor({ state: "detached" });
  await idle(gm);
}

/** The cards that have been played since the last look. */
async function lookAtCards(name) {
  await closeWindows(gm);
  await idle(gm);
  await gm.evaluate(() => {
    for (const working of document.querySelectorAll("#chat .gg-card details")) working.open = true;
  });
  await look(name, cards(gm).locator(".gg"));
  await pressAll(name, gm.locator("#chat"), "[data-gg=amend]");
  await gm.evaluate(async () => void (await ChatMessage.implementation.deleteDocuments([], { deleteAll: true })));
}

beforeAll(async () => {
  ({ gm, world } = await set(cast()));
  const audit = await auditor(gm, faults);
  look = async (name, within) => {
    await audit(name, within);
    for (const kind of await within.evaluateAll(kindsOfField)) fieldsSeen.add(kind);
  };
  pressAll = await presser(gm, look);
  // Every d20 shows 15.
  await gm.evaluate(() => void Object.assign(CONFIG.Dice, { randomUniform: () => 0.27 }));
  await switchAllOn();
  await gm.evaluate(furnish, [
    LONG,
    [
      ["spells", "Fire Bolt", { preparation: "innate" }],
      ["spells", "Cure Wounds", { preparation: "innate" }],
      ["features", "Second Wind"],
      ["equipment", "Potion of Healing"],
      ["magic-items", "Wand of Magic Missiles"],
      ["equipment", "Backpack"],
    ],
  ]);
});

/** Runs in the page. */
function kindsOfField(roots) {
  const kinds = {
    text: "input[type=text]:not([inputmode])",
    number: "input[inputmode]",
    notes: "textarea",
    select: "select",
    check: ".gg-switch",
    chips: ".gg-chips",
    lines: "ul.gg-wide",
  };
  return Object.keys(kinds).filter((kind) => roots.some((root) => root.querySelector(`.gg-fields ${kinds[kind]}`)));
}

afterEach(() => {
  const found = [...faults].map(([fault, where]) => `${where}: ${fault}`);
  faults.clear();
  expect(found).toEqual([]);
});

const SLOW = 600_000;

test(
  "a character's tabs, the dialogs that they open, and an NPC's sheet",
  async () => {
    await target(gm, FOE);
    const sheet = await openSheet(LONG);
    await eachPage(sheet, "data-tab", (tab) => tour(`character ${tab}`, sheet));
    const foe = await openSheet(FOE);
    for (const tab of ["details", "combat"]) {
      await foe.locator(`nav [data-tab=${tab}]`).click();
      await tour(`npc ${tab}`, foe);
    }
  },
  SLOW,
);

test("no icon's glyph is part of a button's name, as the browser tells it to a screen reader", async () => {
  await openSheet(LONG);
  const devtools = await gm.context().newCDPSession(gm);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  await devtools.detach();
  const names = nodes.filter(({ role }) => role?.value === "button").map(({ name }) => name.value);
  expect(names).toContain("Build character");
  expect(names.filter((name) => /\p{Private_Use}/u.test(name))).toEqual([]);
});

test(
  "the builder's steps, and what a class adds to the sheet",
  async () => {
    const sheet = await openSheet(`${WORD} II`);
    await sheet.getByRole("button", { name: "Build character" }).click();
    const builder = content(".gg-builder");
    await builder.locator("nav [data-page=class]").click();
    await builder.locator("label").getByText("Wizard", { exact: true }).click();
    await builder.locator("nav [data-page=spells]").waitFor();
    await eachPage(builder, "data-page", (page) => look(`builder ${page}`, builder));
    await builder.locator("[data-action=finish]").click();
    await gm.locator(".gg-builder").waitFor({ state: "detached" });
    await sheet.locator("nav [data-tab=spells]").click();
    await tour("wizard", sheet);
    await lookAtCards("level card");
  },
  SLOW,
);

test(
  "every type of item, and the objects",
  async () => {
    for (const type of Object.keys(manifest.documentTypes.Item)) {
      await closeWindows(gm);
      await gm.evaluate(
        async ([type, name]) => {
          const pack = game.packs.find(
            ({ documentName, index }) => documentName === "Item" && index.some((entry) => entry.type === type),
          );
          const sample = await pack?.getDocument(pack.index.find((entry) => entry.type === type)._id);
          const item = await Item.implementation.create({ ...sample?.toObject(), folder: null, type, name });
          await item.sheet.render(true);
        },
        [type, WORD],
      );
      await look(`item ${type}`, content());
    }
    for (const type of ["siege", "structure"]) {
      await gm.evaluate(
        async ([type, name]) => {
          const pack = game.packs.get("grit-and-glory.siege");
          const sample = await pack.getDocument(pack.index.find((entry) => entry.type === type)._id);
          await Actor.implementation.create({ ...sample.toObject(), folder: null, name });
        },
        [type, `${type}${WORD}`],
      );
      await tour(type, await openSheet(`${type}${WORD}`));
    }
  },
  SLOW,
);

test(
  "the party's tabs, their dialogs and the shop",
  async () => {
    const sheet = await openSheet(PARTY);
    const firstSteps = {
      journey: () => begin(sheet, "Lay out a route", { miles: "120" }),
      business: () => begin(sheet, "Found a business", { name: WORD }),
    };
    await eachPage(sheet, "data-key", async (tab) => {
      if (tab in firstSteps) {
        await look(`party ${tab}, empty`, sheet);
        await firstSteps[tab]().catch(noteAs(`party ${tab}`));
      }
      await look(`party ${tab}`, sheet);

      await pressAll(`party ${tab}`, sheet, "button[data-press]");
    });
    await sheet.locator("nav [data-key=members]").click();
    await begin(sheet, "Group check", {});
    await lookAtCards("party cards");
  },
  SLOW,
);

/** What fills a tool's window that opens empty. */
const SIDES = { first: [FOE], second: [LONG, WORD] };
const FIRST_STEPS = {
  async board(within) {
    await begin(within, "Add a zone", { name: WORD, feature0: LONG });
    await begin(within, "Add a zone", { name: LONG });
    await within.locator(".gg-piece [data-action=choose]").first().click();
  },
  chase: (within) => begin(within, "Begin a chase", SIDES),
  chaseTrack: (within) => begin(within, "Begin a chase", SIDES),
  brawl: (within) => begin(within, /Begin|Start/, SIDES),
  async opponent(within) {
    await within.locator("nav [data-page]").first().waitFor();
    await eachPage(within, "data-page", (page) => look(`opponent ${page}`, within));
  },
  async statBlock(within) {
    await within.getByRole("textbox").fill(WARDEN.replace("Warden", WORD));
    await within.getByRole("button", { name: "Create NPC" }).waitFor();
  },
  forecast: (within) => within.locator("[data-application-part=charts] *").first().waitFor({ timeout: 60_000 }),
};

async function openTools() {
  for (const tool of await gm.locator("[data-tool]").evaluateAll((all) => all.map(({ dataset }) => dataset.tool))) {
    if (toolsSeen.has(tool) || (tool === "morale" && !(await gm.evaluate(() => game.combat.started)))) continue;
    toolsSeen.add(tool);
    // Its window is the browser's own.
    if (tool === "importActors") continue;
    await closeWindows(gm);
    await gm.locator(`[data-tool=${tool}]`).dispatchEvent("click");
    const within = gm.locator(".gg.application > .window-content").first();
    await FIRST_STEPS[tool]?.(within).catch(noteAs(`tool ${tool}`));
    await look(`tool ${tool}`, within).catch(noteAs(`tool ${tool}`));
    if (tool === "board") await pressAll(`tool ${tool}`, within, "[data-action=editZone], [data-action=addFighters]");
    const finish = within.locator("[data-order=end]");
    if (await finish.count()) await served(gm, () => finish.first().click());
  }
}

test(
  "the sidebar, and every tool in it",
  async () => {
    for (const id of ["actors", "compendium", "combat"]) {
      await closeWindows(gm);
      if (id !== "combat") await sidebar(id);
      await look(`sidebar ${id}`, gm.locator(`#${id} .gg`));
    }
    await pressAll("tracker", gm.locator("#combat"), ".gg button[data-action]");
    await openTools();
    for (const rule of ["chase", "chase-track"]) {
      await gm.evaluate(async (rule) => {
        await game.system.api.rules.set(rule, true);
        await ui.combat.render();
      }, rule);
      await openTools();
    }
    await lookAtCards("tool cards");
  },
  SLOW,
);

test(
  "the welcome card, and the tour's example",
  async () => {
    await openMenu("welcome");
    await gm.locator("#chat .gg-welcome").waitFor();
    await lookAtCards("welcome");
    await gm.evaluate(async () => {
      const tour = game.tours.find(({ namespace }) => namespace === "grit-and-glory");
      await tour.start();
      while (!document.querySelector(".gg-example") && tour.hasNext) await tour.next();
    });
    await look("example card", content(".gg-example"));
    await gm.evaluate(() => void foundry.nue.Tour.activeTour.exit());
  },
  SLOW,
);

test(
  "the rules, an import's report, and a fight under three presets",
  async () => {
    await closeWindows(gm);
    await openMenu("rulesWindow");
    await look("rules", content());
    await pressAll("rules", content(".gg-rules"), "[data-preset=old-school]");
    await closeWindows(gm);
    const chooser = gm.waitForEvent("filechooser");
    await gm.getByRole("button", { name: "Actors", exact: true }).click();
    await gm.locator("[data-tool=importActors]").click();
    await (await chooser).setFiles({
      name: `${WORD}.json`,
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify({ ...ysolde(), name: `Y${WORD}` })),
    });
    await look("import", content(".gg-import"));

    await combat(gm, "startCombat");
    await gm.evaluate(async () => void (await ui.combat.render()));
    await gm.locator("[data-tool=morale]").waitFor();
    await openTools();
    for (const preset of ["standard", "hit-locations", "old-school"]) {
      await gm.evaluate(
        async ([preset, hero, foe]) => {
          await game.system.api.rules.usePreset(preset);
          for (const [attacker, victim] of [
            [hero, foe],
            [foe, hero],
          ])
            await named(attacker).itemTypes.weapon[0].use({ targets: [named(victim)], skipDialog: true });
        },
        [preset, LONG, FOE],
      );
      const sheet = await openSheet(LONG);
      await sheet.locator("nav [data-tab=combat]").click();
      await look(`${preset} sheet`, sheet);
      await gm.evaluate(
        async ([hero, foe]) => {
          const hurt = (name) => named(name).applyDamage([{ value: 3, type: "slashing" }]);
          await game.system.api.undo(await hurt(hero));
          await named(hero).rollSkill("ath", { skipDialog: true, mode: "gm" });
          await hurt(foe);
          await named(foe).itemTypes.weapon[0].use({ targets: [named(hero)], skipDialog: true, advantage: true });
        },
        [LONG, FOE],
      );
      await lookAtCards(`${preset} cards`);
    }
    await idle(gm);
    await look("tracker in a fight", gm.locator("#combat .gg"));
  },
  SLOW,
);

test("the tests above have drawn every Application class, tool and kind of field", async () => {
  const folder = new URL("../../src/apps/", import.meta.url);
  const sources = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const read = (file) => readFileSync(new URL(file, folder), "utf8");
  const classes = sources.flatMap((file) =>
    [...read(file).matchAll(/\bclass (\w+)(?:<\w+>)? extends (?!HTML|Error|foundry\.nue)/g)].map(([, name]) => name),
  );
  const seen = await gm.evaluate(() => [...classesSeen]);
  expect(classes).toContain("Prompt");
  expect(classes.filter((name) => !seen.includes(name))).toEqual([]);
  expect([...toolsSeen].sort()).toEqual(await gm.evaluate(() => Object.keys(game.i18n.translations.GG.gmTool).sort()));
  const kinds = /kind: (.*);/.exec(read("form.ts"))[1].match(/\w+/g);
  expect([...fieldsSeen].sort()).toEqual(kinds.sort());
});

test(
  "what only a player sees: a limited sheet, an item to read, the party, and a request that waits for a GM",
  async () => {
    const player = await sit(world, "player1");
    await gm.close();
    const lookAsPlayer = await auditor(player, faults);
    const shown = player.locator(".gg.application > .window-content");
    for (const name of [FOE, PARTY, LONG]) {
      await closeWindows(player);
      await player.evaluate(async (name) => void (await named(name).sheet.render(true)), name);
      await lookAsPlayer(name, shown);
    }
    await closeWindows(player);
    await player.evaluate(async (name) => {
      const [spell] = await game.packs.get("grit-and-glory.spells").getDocuments({ name: "Fireball" });
      await spell.sheet.render(true);
      await named(name).applyDamage([{ value: 1, type: "fire" }]);
    }, LONG);
    await lookAsPlayer("item to read", shown);
    expect(await textOf(shown)).toMatch(/Size \(ft\) 20(?! instant)/);
    await lookAsPlayer("request", player.locator("#chat .gg-request .gg"));
  },
  SLOW,
);
