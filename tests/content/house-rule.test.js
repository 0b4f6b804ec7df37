import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import ts from "typescript";
import { afterAll, expect, test } from "vitest";
import { GG } from "../../scripts/english.ts";
import { ROOT } from "../../scripts/paths.ts";
import { PROCEDURES } from "../../src/rules/procedures.ts";
import { buildRuleset, RULE_MODULES } from "../../src/rules/registry.ts";
import { ada, d20, fight } from "../rules/support/index.js";
import { codeBlocks, read } from "./manual.js";

const [, example] = read("docs/architecture.md").split("## A house rule, worked");
const [source] = codeBlocks(example, "ts");
const words = JSON.parse(codeBlocks(example, "json")[0]);
/** Where the page says to write it. */
const home = join(ROOT, /Write `(.+?)`/.exec(example)[1]);

const folder = mkdtempSync(join(tmpdir(), "house-rule-"));
const copy = join(folder, "rule.ts");
writeFileSync(
  copy,
  source.replace(/from "(\..+?)"/g, (_, path) => `from ${JSON.stringify(resolve(home, "..", `${path}.ts`))}`),
);
const { sightOfBlood, faceBlood } = await import(copy);

// The page's steps 2 and 3.
Object.assign(GG.rule, words);
PROCEDURES.set(faceBlood.kind, faceBlood);
const under = (choices) => ({ ruleset: buildRuleset(choices, undefined, [...RULE_MODULES, sightOfBlood]) });

afterAll(() => {
  delete GG.rule[sightOfBlood.id];
  PROCEDURES.delete(faceBlood.kind);
  rmSync(folder, { recursive: true });
});

test("the manual's house rule compiles under the project's own options", () => {
  const { compilerOptions } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile).config;
  const { options } = ts.convertCompilerOptionsFromJson({ ...compilerOptions, types: [] }, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (resolve(path) === home ? source : ts.sys.readFile(path));
  const program = ts.createProgram([home], options, host);
  const file = program.getSourceFile(home);
  expect(file.text).toBe(source);
  const errors = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
}, 90_000);

const SAVE = "Sight of Blood, DC 12";

/** Twice her threshold of 14, which opens a wound at once. */
async function wounded(choices) {
  const [table, hero] = fight(ada({ hp: 100 }), under(choices));
  const before = table.snapshot();
  return { table, hero, before, card: await table.damage(hero, 28, "slashing") };
}

test.each([
  [11, true],
  [12, false],
])("a wound waits for the save, and %i leaves her Shaken: %s. Undo takes it all back", async (face, shaken) => {
  const { table, hero, before, card } = await wounded({ "sight-of-blood": true });
  expect(hero.wounds).toEqual(["slashing"]);
  expect(card.waiting).toContain(SAVE);
  await table.resume(card, { dice: [d20(face)] });
  expect(hero.has("shaken")).toBe(shaken);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("it does nothing until it is switched on", async () => {
  const { hero, card } = await wounded({});
  expect(hero.wounds).toEqual(["slashing"]);
  expect(card.waiting).not.toContain(SAVE);
});
