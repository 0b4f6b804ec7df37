import * as v from "valibot";
import { checkChoices, type RuleChoices, type Switch, spelledOut } from "./choices";
import { parseInput, wholeNumber } from "./engine/action";
import { FORMAT_VERSION } from "./format";
import { DEFAULT_MASTERIES } from "./modules/subskills";
import type { Masteries } from "./ruleset";
import { Refusal } from "./text";
import { keyed, MASTERIES } from "./vocabulary";

/** A file of every rule is about 4 KB. */
export const MAX_RULES_FILE = 100_000;
const KIND = "grit-and-glory-rules";

const mastery = v.object({
  bonus: wholeNumber(0, 19),
  reroll: wholeNumber(0, 19),
  points: v.optional(wholeNumber(1, 1000)),
});
const schema = v.object({
  rules: v.record(v.string(), v.boolean()),
  masteries: v.optional(v.object(keyed(MASTERIES, () => mastery))),
});

export interface TableRules {
  choices: RuleChoices;
  masteries: Masteries;
}

export function writeRulesFile({ choices, masteries }: TableRules, switches: readonly Switch[]): string {
  return JSON.stringify(
    { kind: KIND, format: FORMAT_VERSION, rules: spelledOut(choices, switches), masteries },
    null,
    2,
  );
}

function parseJson(text: string): Record<string, unknown> | null {
  try {
    // Trimming also drops a byte order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    throw new Refusal("rulesFile.notJson", { error: error instanceof Error ? error.message : "" });
  }
}

/** Refuses, with the cause, a file that is not wholly right. A rule that it does not name has its default. */
export function readRulesFile(text: string, switches: readonly Switch[]): TableRules {
  if (text.length > MAX_RULES_FILE) throw new Refusal("rulesFile.tooLarge", { limit: MAX_RULES_FILE / 1000 });
  const data = parseJson(text);
  if (data?.kind !== KIND) throw new Refusal("rulesFile.otherKind");
  if (Number(data.format) > FORMAT_VERSION) throw new Refusal("rulesFile.newer");
  const { rules, masteries = DEFAULT_MASTERIES } = parseInput(schema, data);
  checkChoices(rules, switches);
  return { choices: spelledOut(rules, switches), masteries };
}
