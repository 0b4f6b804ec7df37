/** Importing this has the rules write in English, for the packs, the scripts and the tests. */
import { type Text, writeWith } from "../src/rules/text";
import { allWording, type Tree } from "./steps/wording";

export const { GG } = allWording();

/** Throws on a missing key or an unfilled placeholder. */
export function english(text: Text | undefined): string {
  if (text === undefined) throw new Error("A text is missing");
  if (typeof text !== "object") return String(text);
  const wording = text.key.split(".").reduce((branch, name) => (branch as Tree | undefined)?.[name], GG);
  if (typeof wording !== "string") throw new Error(`lang/en.json has no GG.${text.key}`);
  return wording.replace(/\{(\w+)\}/g, (_, name: string) => {
    if (text.with?.[name] === undefined) throw new Error(`Nothing fills {${name}} in GG.${text.key}`);
    return english(text.with[name]);
  });
}

writeWith(english);
