import { describe, expect, test } from "vitest";
import { PACKS } from "../../../packs/index.ts";
import { DROPPED_PROPERTIES, PROPERTIES } from "../../../src/rules/vocabulary.ts";
import { english } from "../support/index.js";
import { ARMOR } from "./scenes/armor.js";
import { MELEE } from "./scenes/melee.js";
import { RANGED } from "./scenes/ranged.js";
import { duel, withProperty, wording } from "./support.js";

/**
 * One scene proves each property. It is played on `item` with the property and without it, and `shows` is what the book
 * expects of the two: a function of the bracketed value, where the property takes one. `named` is what the cards call
 * the effect, if not by the property's name.
 */
const SCENES = { ...MELEE, ...RANGED, ...ARMOR };

const inPacks = PACKS.flatMap(({ documents }) => documents).flatMap(({ system }) => system?.properties ?? []);
const uses = [...new Map(inPacks.map(({ key, value }) => [`${key}(${value})`, [key, value]])).values()].sort();

async function perform({ item, changes, play }, key, value, on) {
  const tables = [];
  const stage = ({ also = [], ...options } = {}) => {
    const scene = duel([withProperty(item, key, on ? value : undefined, structuredClone(changes)), ...also], options);
    tables.push(scene.table);
    return scene;
  };
  const seen = await play({ stage, on, value });
  return { seen, words: [...tables.map(wording), JSON.stringify(seen)].join("\n") };
}

test("the packs use every property that the main book has", () => {
  expect([...new Set(uses.map(([key]) => key)), ...DROPPED_PROPERTIES].sort()).toEqual([...PROPERTIES].sort());
});

describe.each(uses)("%s(%s)", (key, value) => {
  const scene = SCENES[key];

  test(scene?.rule ?? "has a scene that proves it", async () => {
    expect(scene).toBeDefined();
    if (Array.isArray(scene.shows)) expect(value, "a value that no scene reads").toBe("");
    const shows = Array.isArray(scene.shows) ? scene.shows : scene.shows(value);
    expect(shows[0]).not.toEqual(shows[1]);

    const [present, absent] = [await perform(scene, key, value, true), await perform(scene, key, value, false)];
    expect([present.seen, absent.seen]).toEqual(shows);
    expect(present.words).toMatch(scene.named ?? english({ key: `property.${key}` }));
  });
});
