import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ACTOR_PACKS } from "../../packs/actors.ts";
import { demoWorld } from "../../packs/demo/world.ts";
import { FIRST_RUN_PACKS } from "../../packs/first-run";
import { ALL_PACKS } from "../../packs/srd/index.ts";
import { blankCreatureData } from "../../src/rules/blank.ts";
import { blankWeaponData } from "../../src/rules/items.ts";
import { ada, idOf, stored, worldOf } from "./support/fight.js";
import { useTable } from "./support/seats.js";

const table = useTable();
const inDist = (path) => new URL(`../../dist/${path}`, import.meta.url);
const manifest = JSON.parse(readFileSync(inDist("system.json"), "utf8"));

test("every file that the manifest names is built", () => {
  const { esmodules, styles, languages, packs } = manifest;
  const paths = [...esmodules, ...styles.map(({ src }) => src), ...[...languages, ...packs].map(({ path }) => path)];
  expect(paths.filter((path) => !existsSync(inDist(path)))).toEqual([]);
});

describe.each([13, 14])("in generation %i", (generation) => {
  const set = table.seat(["gm"], { generation });
  const systemsOf = (documents) => Object.fromEntries(documents.map(({ _id, system }) => [_id, system]));

  test("every declared subtype has a model and a label, and every model is declared", async () => {
    const { gm } = await set(worldOf([]));
    for (const [name, subtypes] of Object.entries(manifest.documentTypes)) {
      const labelled = (name) =>
        Object.keys(CONFIG[name].dataModels).map((type) => [type, game.i18n.has(`TYPES.${name}.${type}`)]);
      const declared = Object.keys(subtypes).map((type) => [type, true]);
      expect((await gm.evaluate(labelled, name)).sort()).toEqual(declared.sort());
    }
  });

  test("every pack document passes through its model unchanged", async () => {
    const { gm } = await set(worldOf([]));
    const packs = [...ALL_PACKS, ...ACTOR_PACKS];
    expect([...packs, ...FIRST_RUN_PACKS].map(({ name }) => name)).toEqual(manifest.packs.map(({ name }) => name));
    const rows = ({ results }) => results.map(({ name, range }) => [name, range]);
    for (const { name, type, documents } of packs) {
      const loaded = await gm
        .evaluate(async (name) => {
          const documents = await game.packs.get(`grit-and-glory.${name}`).getDocuments();
          return JSON.stringify(documents.map((document) => document.toObject()));
        }, name)
        .then(JSON.parse);
      expect(loaded).toHaveLength(documents.length);
      const itemsOf = (actors) => systemsOf(actors.flatMap(({ items = [] }) => items));
      if (type !== "RollTable")
        expect([systemsOf(loaded), itemsOf(loaded)]).toEqual([systemsOf(documents), itemsOf(documents)]);
      else
        for (const source of documents)
          expect(rows(loaded.find(({ _id }) => _id === source._id))).toEqual(rows(source));
    }
  });

  test("every demo actor passes through the models unchanged", async () => {
    const { actors } = demoWorld();
    const { gm } = await set(worldOf([]));
    // Not stored, as the referee would then start the clock on Cumbersome armor.
    const loaded = await gm.evaluate((all) => all.map((data) => new Actor.implementation(data).toObject()), actors);
    expect(systemsOf(loaded)).toEqual(systemsOf(actors));
    expect(loaded.map(({ items }) => systemsOf(items))).toEqual(actors.map(({ items }) => systemsOf(items)));
  });

  test("a new character or NPC stores the rules' blank creature", async () => {
    const types = ["character", "npc"];
    const { gm } = await set(worldOf(types.map((type) => ({ _id: idOf(type), name: type, type }))));
    for (const type of types) expect(await stored(gm, type, "system")).toEqual(blankCreatureData());
  });

  test("a new weapon stores the rules' blank weapon", async () => {
    const { gm } = await set(worldOf([ada({ items: [{ name: "Stick", type: "weapon" }] })]));
    expect(await stored(gm, "Ada", "items.0.system")).toEqual(blankWeaponData());
  });
});
