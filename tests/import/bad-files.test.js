import fc from "fast-check";
import { expect, test } from "vitest";
import { readExport } from "../../src/import/index.ts";
import { unlessRefused } from "../../src/rules/text.ts";
import { refusal } from "../rules/support/english.js";
import { hild, item, plain, wyrm, ysolde } from "./exports.js";
import { refusedIn } from "./models.js";
import { imported } from "./support.js";

const json = JSON.stringify;

test.each([
  ["nothing", " \n", "is empty"],
  ["half a file", json(hild()).slice(0, 300), "not valid JSON"],
  ["a list", json([hild()]), "one to a file"],
  ["an item", json(item("weapon", "Axe")), "its type is “weapon”"],
  ["a vehicle", json({ ...wyrm(), type: "vehicle" }), "its type is “vehicle”"],
  ["another system's actor", json({ ...wyrm(), _stats: { systemId: "pf2e" } }), "“pf2e”"],
  ["over 20 MB", json({ ...wyrm(), name: "é".repeat(11 * 2 ** 20) }), "over 20 MB"],
  ["too many items", json({ ...wyrm(), items: Array(2001).fill({}) }), "more than 2000 items"],
  ["an object", wyrm(), "Give the text"],
])("%s is refused", async (_, text, reason) => {
  expect(await refusal(() => readExport(text))).toContain(reason);
});

test("a byte order mark is no obstacle", () => {
  expect(readExport(`\uFEFF${json(wyrm())}`).kind).toBe("npc");
});

test("bad fields and items are named, and lose nothing else", () => {
  const file = plain([7, item("loot", "Sack", { quantity: "many", weight: 3 }), item("facility", "Forge")]);
  Object.assign(file.system.abilities, { str: { value: "strong" }, dex: { value: "15" }, wis: { value: 44 } });
  const { system, item: made, told } = imported(file);
  expect(["str", "dex", "wis"].map((key) => system.abilities[key].value)).toEqual([10, 15, 30]);
  expect(made("Sack")).toMatchObject({ quantity: 1, weight: 3 });
  expect(made("Forge").kind).toBe("other");
  expect(told("check").join("\n")).toMatch(
    /items\.1.*\n.*str\.value.*\(strong\).*\n.*wis\.value was 44.*\nSack.*\(many\)/,
  );
});

test("the check against the models can fail", () => {
  const { actor } = imported(wyrm());
  actor.system.abilities.str.value = 31;
  expect(refusedIn(actor)).toHaveLength(1);
});

const pathsIn = (value, path = []) =>
  typeof value === "object" && value
    ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])])
    : [];

// biome-ignore format: a plain list
const JUNK = [null, undefined, "", true, 0, -3, 2.5, 1e21, "99999", "-99999", "constructor", "1/0", "1d0", "@a.b", "((", "<b", [], [null], {}, { value: {} }];

test.each([hild, wyrm, ysolde])("mangled fields give a refusal or a valid actor with every item: %o", (make) => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...pathsIn(make())), fc.constantFrom(...JUNK)), {
    maxLength: 12,
    size: "max",
  });
  const holds = (changes) => {
    const file = make();
    for (const [path, junk] of changes) {
      const holder = path.slice(0, -1).reduce((value, key) => value?.[key], file);
      if (typeof holder === "object" && holder) holder[path.at(-1)] = structuredClone(junk);
    }
    const result = unlessRefused(() => imported(file));
    if (!result) return;
    expect(refusedIn(result.actor)).toEqual([]);
    expect(result.told("check").join()).not.toContain("could not be converted");
    const names = Object.values(file.items ?? []).flatMap(
      (each) => (typeof each?.name === "string" && each.name) || [],
    );
    expect(result.actor.items.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  };
  fc.assert(fc.property(edits, holds), { seed: 5, numRuns: 150 });
});

test("two bags that are each inside the other still import", () => {
  const [one, two] = [item("container", "Pouch"), item("container", "Backpack")];
  [one.system.container, two.system.container] = [two._id, one._id];
  expect(refusedIn(imported(plain([one, two])).actor)).toEqual([]);
});
