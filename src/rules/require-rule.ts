import type { RuleModule, Ruleset } from "./ruleset";
import { Refusal, t } from "./text";

/** Anybody can ask for an action by its kind, so one that belongs to a rule has to check that the rule is on. */
export function requireRule({ active }: Ruleset, { id }: RuleModule): void {
  if (!active.has(id)) throw new Refusal("ruleIsOff", { rule: t(`rule.${id}.name`) });
}
