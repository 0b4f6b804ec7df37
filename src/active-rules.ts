import { buildRuleset } from "./rules/registry";
import type { Ruleset } from "./rules/ruleset";
import { figureRules, ruleChoices } from "./settings";

const whole = new WeakMap<Ruleset, Ruleset>();

/** All the rules that are on. Nothing in the start-up script imports this. */
export function activeRules(): Ruleset {
  const present = figureRules();
  const rules = whole.get(present) ?? buildRuleset(ruleChoices(), present.masteries);
  whole.set(present, rules);
  return rules;
}
