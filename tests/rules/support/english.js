import { english } from "../../../scripts/english.ts";
import { Refusal } from "../../../src/rules/text.ts";

export { english };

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
