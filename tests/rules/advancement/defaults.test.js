import { expect, test } from "vitest";
import { knowsWeapon } from "../../../src/rules/advancement/proficiency.ts";
import { english } from "../support/index.js";
import { build, catalog, choiceIn, itemIn, level, plan, scores } from "./support.js";

test("a rogue starts with the bow as ready as its arrows", () => {
  const rogue = build("rogue");
  expect(["shortbow", "arrow"].map((key) => itemIn(rogue, key).system.place)).toEqual(["prepared", "prepared"]);
});

test.each([
  [{ cha: 14, dex: 14, con: 13 }, [16, 16, 14]],
  [{ cha: 15, dex: 14, con: 13 }, [18, 15, 14]],
])("an improvement left alone raises as many modifiers as it can: %j", (given, expected) => {
  // A human adds 1 to each.
  const { cha, dex, con } = level(build("warlock", 3, scores(given))).system.abilities;
  expect([cha.value, dex.value, con.value]).toEqual(expected);
});

test("a feat that cannot be taken says why", () => {
  const { options } = choiceIn(plan(build("wizard", 3)), "improvement");
  expect(english(options.find(({ value }) => value === "feat").barred)).toMatch(/Grappler.*Strength 13/);
});

test("Magical Secrets offers the spells of every class, and not those of a staff", () => {
  const offered = plan(build("bard", 9))
    .choices.filter(({ page }) => page === "spells")
    .flatMap(({ options }) => options.map(({ item }) => item));
  expect(offered.map(({ name }) => name)).toContain("Cone of Cold");
  expect(offered.filter(({ system }) => system.lists.length === 0)).toEqual([]);
});

test("training in one weapon covers the magic weapons that are made on it", () => {
  const { system } = catalog.find("weapon", "dagger-of-venom");
  const trained = (words) => knowsWeapon({ system: { traits: { weaponProf: [words] } } }, system);
  expect([trained("dagger"), trained("rapier")]).toEqual([true, false]);
});
