import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths";

export type Tree = { [key: string]: Tree | string };

function merge(into: Tree, more: Tree): Tree {
  for (const [key, value] of Object.entries(more)) {
    const held = into[key];
    if (value === "") delete into[key];
    else if (typeof held === "object" && typeof value === "object") merge(held, value);
    else into[key] = value;
  }
  return into;
}

/** lang/en.json with the drafts beside it, where an empty text drops its key. */
export function allWording(): Tree {
  const read = (name: string) => JSON.parse(readFileSync(join(ROOT, "lang", name), "utf8"));
  const drafts = readdirSync(join(ROOT, "lang")).filter((name) => name.startsWith("draft-"));
  return drafts.reduce((all, name) => merge(all, read(name)), read("en.json"));
}
