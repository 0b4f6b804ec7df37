import { SYSTEM_ID } from "../../icons";
import { type TableRules, writeRulesFile } from "../../rules/rules-file";
import { chooseRules, figureRules, ruleChoices, switches } from "../../settings";

export function exportRules(): string {
  return writeRulesFile({ choices: ruleChoices(), masteries: figureRules().masteries }, switches);
}

export async function adoptRules({ choices, masteries }: TableRules): Promise<void> {
  await chooseRules(choices);
  await game.settings.set(SYSTEM_ID, "masteries", masteries);
}
