import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GRADES } from "../../scripts/docs/grades.ts";
import { GENERATED_PAGES } from "../../scripts/docs/pages.ts";
import { rulesPage } from "../../scripts/docs/rules-page.ts";
import { ROOT } from "../../scripts/paths.ts";
import { anchorsIn, DOCS, linksIn, read } from "./manual.js";

const isPage = (path) => path.endsWith(".md");

function brokenLinks(page, text = read(page)) {
  return linksIn(page, text)
    .filter(({ path, anchor }) => !existsSync(join(ROOT, path)) || (anchor && !anchorsIn(read(path)).includes(anchor)))
    .map(({ path, anchor }) => `${page} → ${path}${anchor ? `#${anchor}` : ""}`);
}

test("every relative link and anchor resolves", () => {
  expect(["README.md", ...DOCS.filter(isPage)].flatMap((page) => brokenLinks(page))).toEqual([]);
});

test("a missing page or heading is found, and a link inside code is not", () => {
  const text = "[a](gone.md) [b](../README.md#gone) [c](#hooks) [d](#gone) [e](https://example.org) `[f](code.md)`";
  expect(brokenLinks("docs/api.md", text)).toEqual([
    "docs/api.md → docs/gone.md",
    "docs/api.md → README.md#gone",
    "docs/api.md → docs/api.md#gone",
  ]);
});

test("every page and picture is reached from the README", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached)
    if (isPage(page) && existsSync(join(ROOT, page)))
      for (const { path } of linksIn(page, read(page))) reached.add(path);
  expect(DOCS.filter((path) => !reached.has(path))).toEqual([]);
});

test.each(Object.keys(GENERATED_PAGES))("%s is what `npm run docs` writes", (path) => {
  expect(read(path)).toBe(GENERATED_PAGES[path]());
});

test("a rule with no grade or with two, and a grade with no rule, stop the page", () => {
  const { "stealth.md": stealth, ...others } = GRADES;
  expect(() => rulesPage(others)).toThrow(/"stealth" needs one grade .* has 0/);
  expect(() => rulesPage({ ...GRADES, again: stealth })).toThrow(/"stealth" needs one grade .* has 2/);
  expect(() => rulesPage({ ...GRADES, more: { gone: { grade: "Full" } } })).toThrow('"gone", which is no rule');
});

test("a rule's row has its default, and the presets under which it acts", () => {
  const cellsOf = (id) =>
    rulesPage()
      .split("\n")
      .find((line) => line.includes(`\`${id}\` |`))
      .split(" | ");
  expect(cellsOf("festering-wounds").slice(2, 4)).toEqual(["Off", "Perils"]);
  // Hard Grit and Old School leave Wounds chosen, but have rules that stand in for it.
  expect(cellsOf("wounds").slice(2, 4)).toEqual(["On", "Standard, Perils"]);
});

test("the macro API names every type of actor and item, and every compendium", () => {
  const { documentTypes, packs } = JSON.parse(read("system.json"));
  const listed = (kind) =>
    read("docs/api.md")
      .split("\n")
      .filter((line) => line.startsWith(`| ${kind}`))
      .flatMap((line) => line.split("|")[2].match(/[a-z-]+/g))
      .sort();
  expect(listed("Actor types")).toEqual(Object.keys(documentTypes.Actor).sort());
  expect(listed("Item types")).toEqual(Object.keys(documentTypes.Item).sort());
  expect(listed("Compendia")).toEqual(packs.map(({ name }) => name).sort());
});
