import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { EFFECTS } from "../../src/rules/content/conditions.ts";
import { TURN_COSTS } from "../../src/rules/core/economy.ts";
import { COMBAT_OPTIONS } from "../../src/rules/core/options.ts";
import { PROCEDURES } from "../../src/rules/procedures.ts";
import { buildRuleset, RULE_MODULES } from "../../src/rules/registry.ts";
import { english } from "./support/index.js";

const rules = buildRuleset(Object.fromEntries(RULE_MODULES.map(({ id }) => [id, true])));
const root = new URL("../../src/rules/", import.meta.url);
const source = readdirSync(root, { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => readFileSync(new URL(path, root), "utf8"))
  .join("\n");

const found = (pattern, text = source) => [...text.matchAll(pattern)].map(([, key]) => key);
const named = (group, ids) => ids.flatMap((id) => [`${group}.${id}.name`, `${group}.${id}.hint`]);
const under = (group, keys) => keys.map((key) => `${group}.${key}`);

function isMissing(key) {
  try {
    return !english({ key, with: new Proxy({}, { get: () => "" }) });
  } catch {
    return true;
  }
}

/** Which variants a move has depends on the table, so they are read from its source: the strings in its lists. */
const variants = Object.values(rules.moves).flatMap(({ variants: list, variantGroup = "variant" }) => {
  const lists = found(/(?:=>|\?|:) \[([^\]]*)\]/g, String(list ?? "")).map((text) => text.replace(/\([^)]*\)/g, ""));
  return under(variantGroup, found(/"(\w+)"/g, lists.join()));
});

test.each([
  [
    "step that Undo can name",
    under(
      "step",
      [...PROCEDURES.values()].filter((step) => !step.consequence).map(({ kind }) => kind),
    ),
  ],
  ["move", named("move", Object.keys(rules.moves))],
  [
    "maneuver",
    named(
      "maneuver",
      Object.keys(rules.traits).filter((key) => rules.traits[key].maneuver),
    ),
  ],
  ["variant", [...variants, ...under("variant", ["restrainTrick", "headlock", "eyejab", "groinShot"])]],
  [
    "reaction",
    under(
      "reaction",
      rules.reactions.map(({ id }) => id),
    ),
  ],
  ["Combat Option", under("option", COMBAT_OPTIONS)],
  ["condition and mark", [...under("status", [...EFFECTS.keys()]), ...under("mark", [...EFFECTS.keys()])]],
  [
    "stored condition",
    under("status", [
      ...found(/(?:addCondition\(|mark\(\s*play,)\s*\w+,\s*"(\w+)"/g),
      ...TURN_COSTS.map((cost) => `${cost}Spent`),
    ]),
  ],
  ["reason for a refusal", under("illegal", found(/\bwhy\(\s*"(\w+)"/g))],
])("every %s has its words", (_, keys) => {
  expect(keys.length).toBeGreaterThan(2);
  expect(keys.filter(isMissing)).toEqual([]);
});
