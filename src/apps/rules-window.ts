import { api } from "../api";
import { TemplatedApplication, templatePath } from "../foundry/applications";
import { SYSTEM_ID } from "../icons";
import { masteryFigures } from "../rules/modules/subskills";
import { subskillTraining } from "../rules/persona/training";
import { PRESETS, RULE_GROUPS } from "../rules/registry";
import { MASTERIES, type Mastery } from "../rules/vocabulary";
import { activeRules } from "../settings";
import { orNotice, word } from "../words";
import { readNumber } from "./form";

/** The GM's switches for the optional rules. Each takes effect at once. */
export class RulesWindow extends TemplatedApplication {
  static override DEFAULT_OPTIONS = {
    id: "gg-rules",
    tag: "form",
    classes: ["gg", "gg-rules"],
    window: { title: "GG.setting.rules.name", resizable: true },
    position: { width: 560, height: 640 },
    actions: { preset: RulesWindow.#usePreset },
  };

  static override PARTS = { body: { template: templatePath("rules"), scrollable: [""] } };

  #search = "";

  static async #usePreset(this: RulesWindow, _event: Event, target: HTMLElement): Promise<void> {
    await api.rules.usePreset(target.dataset.preset ?? "");
    await this.render();
  }

  protected override async _prepareContext() {
    const { active, masteries } = activeRules();
    const rules = api.rules.list().map((rule) => {
      const missing = rule.requires.filter((id) => !active.has(id)).map((id) => word(`rule.${id}.name`));
      return { ...rule, idle: missing.length > 0 && word("rules.requires", { rules: missing.join(", ") }) };
    });
    return {
      tabs: {},
      search: this.#search,
      groups: Object.entries(RULE_GROUPS).map(([id, modules]) => ({
        name: word(`ruleGroup.${id}`),
        rules: rules.filter((rule) => modules.some((module) => module.id === rule.id)),
      })),
      presets: Object.keys(PRESETS).map((id) => ({
        id,
        name: word(`preset.${id}.name`),
        hint: word(`preset.${id}.hint`),
      })),
      masteries:
        active.has("subskills") &&
        MASTERIES.map((id) => ({ id, name: word(`mastery.${id}`), ...masteryFigures(masteries, id) })),
      hasTraining: active.has(subskillTraining.id),
    };
  }

  protected override async _onRender(): Promise<void> {
    const box = this.element.querySelector<HTMLInputElement>("input[type=search]");
    box?.addEventListener("input", () => this.#filter(box.value));
    this.#filter(this.#search);
  }

  #filter(search: string): void {
    this.#search = search;
    const wanted = search.toLocaleLowerCase().split(/\s+/);
    for (const row of this.element.querySelectorAll<HTMLElement>(".gg-rule")) {
      const text = row.textContent.toLocaleLowerCase();
      row.hidden = !wanted.every((part) => text.includes(part));
    }
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    if (target instanceof HTMLInputElement && target.type !== "search")
      void orNotice(() => this.#save(target)).then(() => this.render());
  }

  async #save({ name, checked, value, dataset }: HTMLInputElement): Promise<void> {
    const mastery = dataset.mastery as Mastery | undefined;
    if (!mastery) {
      await api.rules.set(name, checked);
      return;
    }
    const figure = dataset.figure ?? "";
    const { masteries } = activeRules();
    const changed = {
      ...masteries[mastery],
      [figure]: readNumber(
        value,
        word(`rules.${figure}`),
        figure === "points" ? { min: 1, max: 1000 } : { min: 0, max: 19 },
      ),
    };
    await game.settings.set(SYSTEM_ID, "masteries", { ...masteries, [mastery]: changed });
  }
}
