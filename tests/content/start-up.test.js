import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.ts";

/** Each source file that the start-up script runs, with the chain of imports that brings it in. */
function importedAtStart() {
  const chains = new Map([[join(ROOT, "src", "main.ts"), "main.ts"]]);
  for (const [file, chain] of chains) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(
      /^(?:import|export) (?!type )[^;]*?from "(\.[^"]+)";/gm,
    )) {
      const other = join(dirname(file), `${path}.ts`);
      if (!chains.has(other)) chains.set(other, `${chain} > ${relative(join(ROOT, "src"), other)}`);
    }
  }
  return chains;
}

test("the start-up script has the rules that prepare an actor, and reaches neither the registry nor the procedures", () => {
  const chains = importedAtStart();
  const chainsTo = (...names) => names.flatMap((name) => chains.get(join(ROOT, "src", "rules", name)) ?? []);
  expect(chainsTo("figure-rules.ts")).toHaveLength(1);
  expect(chainsTo("registry.ts", "procedures.ts")).toEqual([]);
});
