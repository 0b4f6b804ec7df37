import type { RollOptions } from "./apps/dialogs/situation";
import type { ForecastOptions } from "./apps/forecast/gather";
import type { WantedItem } from "./apps/links/hotbar";
import { fromHotbar } from "./apps/links/register";
import { adoptRules, exportRules } from "./apps/rules/transfer";
import type { AfflictionOptions, HazardOptions } from "./apps/world/hazards/macros";
import { idle } from "./referee/queue";
import { areRivals, isChosen, replacementOf, switched } from "./rules/choices";
import { readRulesFile } from "./rules/rules-file";
import { Refusal } from "./rules/text";
import { chooseRules, ruleChoices, switches } from "./settings";
import { orNotice, word } from "./words";

async function changeRules(change: () => Promise<void>): Promise<boolean> {
  const changed = await orNotice(async () => {
    if (!game.user.isGM) throw new Refusal("gmOnly");
    await change();
    await idle();
    return true;
  });
  return changed ?? false;
}

const afflictions = () => import("./apps/world/hazards/macros");

/** `game.system.api`. A call that is refused shows a notice, changes nothing and resolves to false. */
export const api = {
  idle,
  importActor: async (text: string) => (await import("./apps/import/importer")).importActor(text),
  forecast: (options?: ForecastOptions) =>
    orNotice(async () => (await import("./apps/forecast/gather")).forecast(options)),
  undo: async (card: ChatMessage.Implementation | string) =>
    (await orNotice(async () => (await import("./referee/requests")).undo(card))) ?? false,
  hazard: (id: string, options?: HazardOptions) => orNotice(async () => (await afflictions()).hazard(id, options)),
  infect: (disease: string, options?: AfflictionOptions & { route?: string }) =>
    orNotice(async () => (await afflictions()).infect(disease, options)),
  roll: (link: string, options?: RollOptions) => fromHotbar(({ roll }, keys) => roll(link, keys, options)),
  useItem: (item: Partial<WantedItem>, options?: RollOptions) =>
    fromHotbar(({ useItem }, keys) => useItem(item, keys, options)),
  rules: {
    list: () =>
      switches.map((module) => ({
        id: module.id,
        name: word(`rule.${module.id}.name`),
        hint: word(`rule.${module.id}.hint`),
        on: isChosen(module, ruleChoices()) && !replacementOf(module, switches, ruleChoices()),
        default: module.default,
        excludes: switches.filter((other) => areRivals(module, other)).map(({ id }) => id),
        replaces: [...(module.replaces ?? [])],
        requires: [...(module.requires ?? [])],
      })),
    set: (id: string, on: boolean) => changeRules(() => chooseRules(switched(ruleChoices(), id, on, switches))),
    usePreset: (id: string) =>
      changeRules(async () => chooseRules((await import("./rules/registry")).presetChoices(id))),
    export: exportRules,
    import: (text: string) => changeRules(() => adoptRules(readRulesFile(String(text), switches))),
  },
};
