import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BODY_PLANS } from "../../../src/rules/variants/armor-points/locations.ts";
import { VARIANTS } from "../../../src/rules/variants/index.ts";
import { BODY_PLAN_CHOICES } from "../../../src/rules/vocabulary.ts";

const SOURCE = new URL("../../../src/", import.meta.url);
const REGISTRIES = [
  "rules/registry.ts",
  "rules/figure-rules.ts",
  "rules/procedures.ts",
  "rules/content/conditions.ts",
  "apps/rule-views.ts",
];
const IDS = VARIANTS.flatMap(({ rules }) => rules.map(({ id }) => id));

const shared = readdirSync(SOURCE, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".ts") && !path.includes("variants/"))
  .map((path) => ({ path, text: readFileSync(new URL(path, SOURCE), "utf8") }));
const filesWith = (pattern) => shared.filter(({ text }) => pattern.test(text)).map(({ path }) => path);

test("only the registries import an alternative rule set", () => {
  expect(filesWith(/["'][^"'\n]*\/variants["'/]/).toSorted()).toEqual(REGISTRIES.toSorted());
});

test("no shared file names an alternative rule, or uses a rule set's words", () => {
  // An id of one word, such as "falling", is also plain vocabulary, so it counts only where a rule is asked for.
  const compound = IDS.filter((id) => id.includes("-")).join("|");
  expect(filesWith(new RegExp(`"(${compound})"`))).toEqual([]);
  expect(filesWith(new RegExp(`(active\\.has\\(|rule: )"(${IDS.join("|")})"`))).toEqual([]);
  expect(filesWith(/["`](hardGrit|bodyGrit|armorPoints|vigor|thing)\./)).toEqual([]);
});

test("every body plan can be stored", () => expect(BODY_PLAN_CHOICES).toEqual(["auto", ...Object.keys(BODY_PLANS)]));
