import { SYSTEM_ID } from "./icons";
import { checkChoices, type RuleChoices } from "./rules/choices";
import { DEFAULT_MASTERIES } from "./rules/modules/subskills";
import { buildRuleset, RULE_MODULES } from "./rules/registry";
import type { Masteries, Ruleset } from "./rules/ruleset";

export const RULES_CHANGED = "gritAndGlory.rulesChanged";

let ruleset: Ruleset | undefined;

export function activeRules(): Ruleset {
  ruleset ??= buildRuleset(ruleChoices(), game.settings.get(SYSTEM_ID, "masteries"));
  return ruleset;
}

export function ruleChoices(): RuleChoices {
  return game.settings.get(SYSTEM_ID, "rules");
}

export async function chooseRules(choices: RuleChoices): Promise<void> {
  checkChoices(choices, RULE_MODULES);
  await game.settings.set(SYSTEM_ID, "rules", choices);
}

export function isAutomatic(): boolean {
  return game.settings.get(SYSTEM_ID, "automation") === "auto";
}

function rebuildRules(): void {
  ruleset = undefined;
  Hooks.callAll(RULES_CHANGED);
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "automation", {
    name: "GG.setting.automation.name",
    hint: "GG.setting.automation.hint",
    scope: "world",
    config: true,
    type: String,
    choices: { cards: "GG.setting.automation.cards", auto: "GG.setting.automation.auto" },
    default: "cards",
  });
  const hidden = { scope: "world", config: false, type: Object, onChange: rebuildRules } as const;
  game.settings.register(SYSTEM_ID, "rules", { ...hidden, default: {} });
  game.settings.register(SYSTEM_ID, "masteries", { ...hidden, default: DEFAULT_MASTERIES satisfies Masteries });
}
