import { SYSTEM_ID } from "./icons";
import { checkChoices, type RuleChoices, type Switch } from "./rules/choices";
import { buildFigureRules } from "./rules/figure-rules";
import { DEFAULT_MASTERIES } from "./rules/modules/subskills";
import type { Masteries, Ruleset } from "./rules/ruleset";

export const RULES_CHANGED = "gritAndGlory.rulesChanged";

/** The build puts the registry's SWITCHES here. */
declare const RULE_SWITCHES: readonly Switch[];
export const switches = RULE_SWITCHES;

let ruleset: Ruleset | undefined;

/** A new object after every change of the rules. */
export function figureRules(): Ruleset {
  ruleset ??= buildFigureRules(switches, ruleChoices(), game.settings.get(SYSTEM_ID, "masteries"));
  return ruleset;
}

export const isOn = (rule: string): boolean => figureRules().active.has(rule);

export function ruleChoices(): RuleChoices {
  return game.settings.get(SYSTEM_ID, "rules");
}

export async function chooseRules(choices: RuleChoices): Promise<void> {
  checkChoices(choices, switches);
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
