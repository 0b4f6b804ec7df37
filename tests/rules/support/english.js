import { allWording } from "../../../scripts/steps/wording.ts";
import { Refusal } from "../../../src/rules/text.ts";

const { GG } = allWording();

/** Throws on a missing key or an unfilled placeholder. */
export function english(text) {
  if (text === undefined) throw new Error("A text is missing");
  if (typeof text !== "object") return String(text);
  const wording = text.key.split(".").reduce((branch, name) => branch?.[name], GG);
  if (typeof wording !== "string") throw new Error(`lang/en.json has no GG.${text.key}`);
  return wording.replace(/\{(\w+)\}/g, (_, name) => {
    if (text.with?.[name] === undefined) throw new Error(`Nothing fills {${name}} in GG.${text.key}`);
    return english(text.with[name]);
  });
}

/** A sum's parts as `[label, value]` pairs. */
export function partsOf({ parts }) {
  return parts.map(({ label, value }) => [english(label), value]);
}

/** The notice that a promise or function is refused with. Throws if it is not refused. */
export async function refusal(attempt) {
  try {
    await (typeof attempt === "function" ? attempt() : attempt);
  } catch (error) {
    if (error instanceof Refusal) return english(error.reason);
    throw error;
  }
  throw new Error("The rules allowed it");
}
