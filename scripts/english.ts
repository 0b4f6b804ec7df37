/** Importing this has the rules write in English, for the packs, the scripts and the tests. */

import wording from "../lang/en.json";
import { type Text, writeWith } from "../src/rules/text";

type Tree = { [key: string]: Tree | string };

export const GG: Tree = wording.GG;

/** Throws on a missing key or an unfilled placeholder. */
export function english(text: Text | undefined): string {
  if (text === undefined) throw new Error("A text is missing");
  if (typeof text !== "object") return String(text);
  const found = text.key
    .split(".")
    .reduce<Tree | string | undefined>((branch, name) => (branch as Tree | undefined)?.[name], GG);
  if (typeof found !== "string") throw new Error(`lang/en.json has no GG.${text.key}`);
  return found.replace(/\{(\w+)\}/g, (_, name: string) => {
    if (text.with?.[name] === undefined) throw new Error(`Nothing fills {${name}} in GG.${text.key}`);
    return english(text.with[name]);
  });
}

writeWith(english);
