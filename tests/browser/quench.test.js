import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ada } from "./support/fight.js";
import { EMPTY_WORLD, useTable } from "./support/seats.js";

const table = useTable();

/** Runs in the page, as the least that Quench and Mocha do. Resolves to each test's title and failure, if any. */
async function runAsQuench(only) {
  const batch = await new Promise((resolve) => {
    Hooks.callAll("quenchReady", { registerBatch: (key, define) => resolve({ key, define }) });
  });
  if (!batch.key.startsWith(`${game.system.id}.`)) throw new Error("Quench wants a key that names the package.");
  const suites = [];
  const fail = (message) => {
    throw new Error(message);
  };
  batch.define({
    describe(title, define) {
      suites.push({ title, tests: [] });
      define.call({ timeout() {} });
    },
    it: (title, run) => suites.at(-1).tests.push({ title, run }),
    beforeEach: (before) => Object.assign(suites.at(-1), { before }),
    afterEach: (after) => Object.assign(suites.at(-1), { after }),
    assert: {
      ok: (value, message) => value || fail(message),
      deepEqual(actual, expected, message = "") {
        const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
        if (got !== wanted) fail(`${message}: ${got} is not ${wanted}`);
      },
    },
  });
  const results = [];
  for (const { title: suite, tests, before, after } of suites) {
    for (const { title, run } of tests.filter(({ title }) => new RegExp(only).test(title))) {
      const failure = await before()
        .then(run)
        .catch(({ message }) => message);
      await after();
      results.push({ suite, title, failure });
    }
  }
  return results;
}

const stateOf = (page) =>
  page.evaluate(() => ({
    documents: ["actors", "items", "scenes", "combats", "messages"].map((name) => [...game[name].keys()]),
    settings: [...game.settings.settings.values()].map(({ namespace, key }) => game.settings.get(namespace, key)),
    time: game.time.worldTime,
    windows: [...foundry.applications.instances.values()].filter((app) => app.hasFrame).length,
    dice: String(CONFIG.Dice.randomUniform),
  }));

/** Runs in the page. The practice table's scenes hold no areas, so here each keeps the last that it was given. */
function standInAreas() {
  const create = Scene.prototype.createEmbeddedDocuments;
  const lists = { Region: "regions", MeasuredTemplate: "templates" };
  Object.assign(canvas, { level: null });
  Scene.prototype.createEmbeddedDocuments = async function (name, contents, options) {
    if (!lists[name]) return create.call(this, name, contents, options);
    Object.defineProperty(this, lists[name], { value: { contents } });
  };
}

async function usedWorld(generation) {
  const gm = await (await table.world(EMPTY_WORLD)).join("gm", { generation });
  await gm.evaluate(standInAreas);
  await gm.evaluate(async () => {
    await game.system.api.rules.usePreset("first-blood");
    await game.time.advance(1234);
    await ChatMessage.create({ content: "Keep me" });
    await Item.create({ name: "Keep me", type: "weapon" });
  });
  return gm;
}

const failures = (results) => results.filter(({ failure }) => failure);

test("the batch is fetched only for Quench, passes, leaves the world as it was, and is in the manual", async () => {
  const gm = await usedWorld(14);
  const fetched = () =>
    gm.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /\/batch-/.test(name)));
  const before = await stateOf(gm);
  expect(await fetched()).toBe(false);
  const results = await gm.evaluate(runAsQuench, "");
  expect(await fetched()).toBe(true);
  expect(failures(results)).toEqual([]);
  expect(await stateOf(gm)).toEqual(before);

  const manual = readFileSync(new URL("../../docs/foundry.md", import.meta.url), "utf8");
  const facts = results.filter(({ suite }) => suite !== "Play");
  expect([facts.length > 10, results.length - facts.length > 5]).toEqual([true, true]);
  expect(facts.filter(({ title }) => !manual.includes(`| ${title} `))).toEqual([]);
}, 300_000);

test("in generation 13 it passes where that differs, and a broken fact fails it without leaving anything", async () => {
  const gm = await usedWorld(13);
  const before = await stateOf(gm);
  await gm.evaluate(() => Object.assign(CONFIG.time, { roundTime: 0 }));
  const results = await gm.evaluate(runAsQuench, "area|mode|bleeds|new round|adventure");
  expect(results).toHaveLength(5);
  expect(failures(results)).toMatchObject([{ title: expect.stringContaining("new round"), failure: ": 0 is not 6" }]);
  expect(await stateOf(gm)).toEqual(before);

  await gm.evaluate((data) => Actor.create(data).then(game.system.api.idle), ada());
  const lived = await stateOf(gm);
  expect(await gm.evaluate(runAsQuench, "rest")).toMatchObject([
    { failure: "Run this in a world with no actors or combats." },
  ]);
  expect(await stateOf(gm)).toEqual(lived);
});
