import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("../../src/rules", import.meta.url));
const FILES = readdirSync(ROOT, { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => join(ROOT, name));
const PURE_LIBRARIES = ["dequal", "pure-rand", "valibot"];

test("the rules import nothing but each other and pure libraries", () => {
  const strays = FILES.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(file, "utf8"))
      .importedFiles.map(({ fileName }) => fileName)
      .filter((name) =>
        name.startsWith(".")
          ? !resolve(dirname(file), name).startsWith(ROOT + sep)
          : !PURE_LIBRARIES.includes(name.split("/")[0]),
      )
      .map((name) => `${file}: ${name}`),
  );
  expect(FILES).not.toEqual([]);
  expect(strays).toEqual([]);
});

test("the rules name no global of Foundry or of a browser", () => {
  const program = ts.createProgram(FILES, {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.es2023.d.ts"],
    types: [],
  });
  const errors = FILES.flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)))
    .map(({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`)
    // Every runtime has it, though the language's own library does not declare it.
    .filter((error) => !error.includes("'structuredClone'"));
  expect(errors).toEqual([]);
}, 120_000);
