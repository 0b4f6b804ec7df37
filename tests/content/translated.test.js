import { expect, test } from "vitest";
import { ACTOR_PACKS } from "../../packs/actors.ts";
import { ALL_PACKS, catalog } from "../../packs/srd/index.ts";
import { STAT_BLOCKS } from "../../packs/srd/monsters/rows.ts";
import { convertStatBlock } from "../../src/import/statblock/convert/index.ts";
import { Catalog, itemKey } from "../../src/rules/catalog.ts";
import { bodyPlanOf } from "../../src/rules/variants/armor-points/body-plan.ts";
import { build, setting } from "../rules/advancement/support.js";
import { monster } from "../rules/variants/armor-points/support.js";

/** Babele changes names and descriptions, and nothing else. */
const backwards = (name) => [...name].reverse().join("");
const translate = (item) => ({ ...item, name: backwards(item.name), system: { ...item.system, description: "…" } });

const ITEMS = ALL_PACKS.flatMap((pack) => (pack.type === "Item" ? pack.documents : []));
const translated = new Catalog(ITEMS.filter((item) => catalog.all(item.type).includes(item)).map(translate));

test("every item of a compendium or of its actors has a key", () => {
  const owned = ACTOR_PACKS.flatMap(({ documents }) => documents).flatMap(({ items }) => items);
  expect([...ITEMS, ...owned].filter(({ system }) => !system.key).map(({ name }) => name)).toEqual([]);
});

test.each(catalog.all("class").map(itemKey))("a translated %s gets the same things by level 5", (key) => {
  const gains = (from) => {
    const { system, items } = build(key, 5, { background: "acolyte" }, { ...setting(), catalog: from });
    // Where the player chooses, the default is the first by name.
    const granted = items.filter(({ type }) => type !== "spell").map(({ type }) => type);
    return { granted: granted.sort(), spells: items.length - granted.length, abilities: system.abilities };
  };
  expect(gains(translated)).toEqual(gains(catalog));
});

test("a stat block finds the same things in translated compendia", () => {
  const keys = (from) =>
    STAT_BLOCKS.map((block) => `${block.name}: ${convertStatBlock(block, from).actor.items.map(itemKey)}`);
  const english = keys(catalog);
  expect(keys(translated).filter((line) => !english.includes(line))).toEqual([]);
});

test("a monster keeps its body plan under another name", () =>
  expect(bodyPlanOf({ ...monster("Giant Wolf Spider"), name: "Araignée-loup géante" })).toBe("eightLegged"));
