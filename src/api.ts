import type { ForecastOptions } from "./apps/forecast/gather";
import { idle } from "./referee/queue";
import { undo } from "./referee/requests";
import { isChosen, PRESETS, RULE_MODULES, type RuleChoices } from "./rules/registry";
import { Refusal } from "./rules/text";
import { chooseRules, ruleChoices } from "./settings";
import { orNotice, word } from "./words";

async function changeRules(choose: () => RuleChoices): Promise<boolean> {
  const changed = await orNotice(async () => {
    if (!game.user.isGM) throw new Refusal("gmOnly");
    await chooseRules(choose());
    await idle();
    return true;
  });
  return changed ?? false;
}

/** `game.system.api`. A call that is refused shows a notice, changes nothing and resolves to false. */
export const api = {
  idle,
  importActor: async (text: string) => (await import("./apps/import/importer")).importActor(text),
  forecast: (options?: ForecastOptions) =>
    orNotice(async () => (await import("./apps/forecast/gather")).forecast(options)),
  undo: async (card: ChatMessage.Implementation | string) => (await orNotice(() => undo(card))) ?? false,
  rules: {
    list: () =>
      RULE_MODULES.map((module) => ({
        id: module.id,
        name: word(`rule.${module.id}.name`),
        hint: word(`rule.${module.id}.hint`),
        on: isChosen(module, ruleChoices()),
        default: module.default,
        excludes: [...(module.excludes ?? [])],
        requires: [...(module.requires ?? [])],
      })),
    set: (id: string, on: boolean) => changeRules(() => ({ ...ruleChoices(), [id]: on })),
    usePreset: (id: string) =>
      changeRules(() => {
        const preset = Object.hasOwn(PRESETS, id) ? PRESETS[id] : undefined;
        if (!preset) throw new Refusal("unknownPreset", { id, known: Object.keys(PRESETS).join(", ") });
        return Object.fromEntries(RULE_MODULES.map((module) => [module.id, isChosen(module, preset)]));
      }),
  },
};
