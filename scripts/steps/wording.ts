import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths";

export type Tree = { [key: string]: Tree | string };

function merge(into: Tree, more: Tree, path: string): Tree {
  for (const [key, value] of Object.entries(more)) {
    const held = into[key];
    if (typeof held === "object" && typeof value === "object") merge(held, value, `${path}.${key}`);
    else if (held === undefined) into[key] = value;
    else if (held !== value) console.warn(`${path}.${key} is worded twice`);
  }
  return into;
}

/** lang/en.json with the drafts beside it. */
export function allWording(): Tree {
  const read = (name: string) => JSON.parse(readFileSync(join(ROOT, "lang", name), "utf8"));
  const drafts = readdirSync(join(ROOT, "lang")).filter((name) => name.startsWith("draft-"));
  return drafts.reduce((all, name) => merge(all, read(name), name), read("en.json"));
}
