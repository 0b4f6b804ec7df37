import { dequal } from "dequal";
import { api } from "../../api";
import { spelledOut } from "../../rules/choices";
import { PRESETS, presetChoices, RULE_MODULES } from "../../rules/registry";
import { ruleChoices } from "../../settings";
import { word } from "../../words";
import { confirmSwitch } from "./preview";

export function listPresets() {
  return Object.keys(PRESETS).map((id) => ({
    id,
    name: word(`preset.${id}.name`),
    hint: word(`preset.${id}.hint`),
    isChosen: dequal(presetChoices(id), spelledOut(ruleChoices(), RULE_MODULES)),
  }));
}

export async function pickPreset(id: string): Promise<void> {
  if (await confirmSwitch(presetChoices(id))) await api.rules.usePreset(id);
}
