import { expect, test } from "vitest";
import wording from "../../lang/en.json";
import manifest from "../../system.json";
import { filesIn, proseIn, wordingUses } from "./wording-uses.js";

const keysOf = (tree) =>
  Object.entries(tree).flatMap(([name, branch]) =>
    typeof branch === "string" ? name : keysOf(branch).map((key) => `${name}.${key}`),
  );

const keys = keysOf(wording.GG);
const { asked, texts, names } = wordingUses();

const patternOf = (text) =>
  new RegExp(
    `^${text
      .split("*")
      .map((part) => part.replace(/\W/g, "\\$&"))
      .join("(.+)")}$`,
  );

test("every key that the source asks for has its words", () => {
  const known = new Set(keys);
  const isKnown = (key) => (key.includes("*") ? keys.some((other) => patternOf(key).test(other)) : known.has(key));
  // A key that ends at a group is a prefix, which Foundry completes.
  const missing = [...asked].filter((key) => !isKnown(key) && !keys.some((other) => other.startsWith(`${key}.`)));
  expect(asked.size).toBeGreaterThan(1000);
  expect(missing).toEqual([]);
});

test("every key is one that the source can ask for", () => {
  const all = new Set([...asked, ...texts].map((text) => text.replace(/^GG\./, "")));
  const patterns = [...all].filter((text) => text.includes("*") && /[a-z]/i.test(text)).map(patternOf);
  const isSpelled = (name) =>
    names.has(name) || /^-?\d+$/.test(name) || patterns.some((pattern) => fits(pattern, name));
  const fits = (pattern, key) =>
    pattern
      .exec(key)
      ?.slice(1)
      .every((filling) => isSpelled(filling) || filling.split(".").every(isSpelled)) ?? false;
  // A group's name and a list of its members, as a menu is made.
  const isListed = (key) =>
    all.has(key.slice(0, key.lastIndexOf("."))) && isSpelled(key.slice(key.lastIndexOf(".") + 1));
  const unused = keys.filter(
    (key) => !all.has(key) && !isListed(key) && !patterns.some((pattern) => fits(pattern, key)),
  );
  expect(unused).toEqual([]);
});

test("every type of document has its name, and no other has one", () => {
  expect(keysOf(wording.TYPES).sort()).toEqual(
    Object.entries(manifest.documentTypes)
      .flatMap(([kind, types]) => Object.keys(types).map((type) => `${kind}.${type}`))
      .sort(),
  );
});

test("no template has words of its own", () => {
  const worded = filesIn("templates", ".hbs").flatMap(({ path, text }) => {
    const markup = text.replace(/\{\{!--[\s\S]*?--\}\}|\{\{\{?[\s\S]*?\}\}\}?/g, "").replace(/&#?\w+;/g, "");
    const labels = [...markup.matchAll(/(?:aria-label|alt|placeholder|title|data-tooltip-text)="([^"]*)"/g)].map(
      ([, label]) => label,
    );
    return [markup.replace(/<[^>]*>/g, " "), ...labels]
      .flatMap((shown) => shown.match(/[a-z]{2,}/gi) ?? [])
      .map((word) => `${path}: ${word}`);
  });
  expect(worded).toEqual([]);
});

const MAY_HOLD_ENGLISH = {
  "src/quench/": "Tests, for developers",
  "src/import/statblock/read/": "Patterns for the English that it reads",
  "src/import/statblock/block.ts": "The same",
  "src/import/prose.ts": "The same",
  "src/import/affliction.ts": "The same",
};
const NOT_WORDING = [
  // Foundry's documents and events, and the browser's keys and types.
  ...["Actor", "Item", "Token", "Combat", "Combatant", "Region", "Compendium.", "Create", "Update", "Delete"],
  ...["Enter", "Escape", "Files", "Array"],
  // Halves of keys.
  ...["Spent", "Gaping*"],
];

/** The stat block reader matches text in lower case, so whatever has a capital is a name that it writes. */
const isPattern = (path, prose) => /import.statblock/.test(path) && prose === prose.toLowerCase();

test("no script has words of its own", () => {
  const worded = filesIn("src", ".ts")
    .filter(
      ({ path }) => !Object.keys(MAY_HOLD_ENGLISH).some((folder) => path.replaceAll("\\", "/").startsWith(folder)),
    )
    .flatMap(({ path, text }) =>
      proseIn(text)
        .filter((prose) => !NOT_WORDING.includes(prose) && !isPattern(path, prose))
        .map((prose) => `${path}: ${prose}`),
    );
  expect(worded).toEqual([]);
});

test.each([
  ['make("Offal")', ["Offal"]],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
  ["say(`${name} falls to the ground`)", ["* falls to the ground"]],
  ['t("injury.healed", { when: "save dex" })', []],
  ['throw new Error("A table needs a row")', []],
])("the search for words reads %s", (source, found) => expect(proseIn(source)).toEqual(found));
