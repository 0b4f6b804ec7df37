import { activeRules } from "../../active-rules";
import { api } from "../../api";
import { TemplatedApplication, templatePath } from "../../foundry/applications";
import { isTag } from "../../foundry/elements";
import { SYSTEM_ID } from "../../icons";
import { switched } from "../../rules/choices";
import { masteryFigures } from "../../rules/modules/subskills";
import { subskillTraining } from "../../rules/persona/training";
import { RULE_GROUPS, RULE_MODULES } from "../../rules/registry";
import { MAX_RULES_FILE, readRulesFile } from "../../rules/rules-file";
import { t } from "../../rules/text";
import { MASTERIES, type Mastery } from "../../rules/vocabulary";
import { ruleChoices } from "../../settings";
import { inProse, notify, orNotice, word } from "../../words";
import { readNumber } from "../form";
import { once } from "../once";
import { listPresets, pickPreset } from "./presets";
import { confirmSwitch } from "./preview";
import { adoptRules, exportRules } from "./transfer";

const nameOf = (id: string) => word(`rule.${id}.name`);

/** Which rules it cannot be on with, and why. */
function clashesOf({ id, excludes, replaces }: { id: string; excludes: string[]; replaces: string[] }): string {
  const list = (ids: string[], type: Intl.ListFormatType) => inProse(ids.map(nameOf), type);
  const lines = [
    replaces.length > 0 && word("rules.replaces", { rules: list(replaces, "conjunction") }),
    excludes.length > 0 && word("rules.excludes", { rules: list(excludes, "disjunction") }),
  ].filter(Boolean);
  return lines.length > 0 ? [...lines, word(`rule.${id}.clash`)].join(" ") : "";
}

/** The GM's switches for the optional rules. One that would change a character shows that first. */
export class RulesWindow extends TemplatedApplication {
  static override DEFAULT_OPTIONS = {
    id: "gg-rules",
    tag: "form",
    classes: ["gg", "gg-rules"],
    window: { title: "GG.setting.rules.name", resizable: true },
    position: { width: 560, height: 640 },
    actions: { preset: RulesWindow.#usePreset, export: RulesWindow.#export, import: RulesWindow.#pickFile },
  };

  static override PARTS = { body: { template: templatePath("rules"), scrollable: [""] } };

  #search = "";
  /** "", "on", "changed", or the id of a group. */
  #shown = "";

  static #usePreset(this: RulesWindow, event: Event, { dataset: { preset = "" } }: HTMLElement): void {
    void once("rules", event, async () => {
      await pickPreset(preset);
      await this.render();
    });
  }

  static #export(): void {
    foundry.utils.saveDataToFile(exportRules(), "application/json", `${SYSTEM_ID}-rules.json`);
  }

  static #pickFile(this: RulesWindow): void {
    this.element.querySelector<HTMLInputElement>("input[type=file]")?.click();
  }

  async #import(file: File): Promise<void> {
    // One character more than the limit is enough to refuse it by.
    const rules = readRulesFile(await file.slice(0, MAX_RULES_FILE + 1).text(), RULE_MODULES);
    if (!(await confirmSwitch(rules.choices))) return;
    await adoptRules(rules);
    notify(t("rules.imported", { file: file.name }), "info");
  }

  protected override async _prepareContext() {
    const { active, masteries } = activeRules();
    const rules = api.rules.list().map((rule) => {
      const missing = rule.requires.filter((id) => !active.has(id)).map(nameOf);
      const standIn = RULE_MODULES.find(({ id, replaces }) => active.has(id) && replaces?.includes(rule.id));
      const idle = standIn
        ? word("rules.replacedBy", { rule: nameOf(standIn.id) })
        : missing.length > 0 && word("rules.requires", { rules: missing.join(", ") });
      const tags = [rule.on && "on", rule.on !== rule.default && "changed"].filter(Boolean).join(" ");
      return { ...rule, idle, tags, clashes: clashesOf(rule) };
    });
    return {
      tabs: {},
      search: this.#search,
      shown: this.#shown,
      groups: Object.entries(RULE_GROUPS).map(([id, modules]) => {
        const own = rules.filter((rule) => modules.some((module) => module.id === rule.id));
        const count = word("rules.count", { on: own.filter(({ on }) => on).length, of: own.length });
        return { id, name: word(`ruleGroup.${id}`), count, rules: own };
      }),
      presets: listPresets(),
      masteries:
        active.has("subskills") &&
        MASTERIES.map((id) => ({ id, name: word(`mastery.${id}`), ...masteryFigures(masteries, id) })),
      hasTraining: active.has(subskillTraining.id),
    };
  }

  protected override async _onRender(): Promise<void> {
    const box = this.element.querySelector<HTMLInputElement>("input[type=search]");
    box?.addEventListener("input", () => this.#filter(box.value));
    const choice = this.element.querySelector("select");
    choice?.addEventListener("input", () => {
      this.#shown = choice.value;
      this.#filter(this.#search);
    });
    this.#filter(this.#search);
  }

  #filter(search: string): void {
    this.#search = search;
    const wanted = search.toLocaleLowerCase().split(/\s+/);
    for (const row of this.element.querySelectorAll<HTMLElement>(".gg-rule")) {
      const text = row.textContent.toLocaleLowerCase();
      const isShown = !this.#shown || row.dataset.tags?.split(" ").includes(this.#shown);
      row.hidden = !isShown || !wanted.every((part) => text.includes(part));
    }
  }

  protected override _onChangeForm(_config: unknown, { target }: Event): void {
    if (isTag(target, "input") && target.type !== "search")
      void orNotice(() => this.#save(target)).then(() => this.render());
  }

  async #save({ name, checked, value, dataset, files }: HTMLInputElement): Promise<void> {
    if (files?.[0]) return this.#import(files[0]);
    const mastery = dataset.mastery as Mastery | undefined;
    if (!mastery) {
      if (await confirmSwitch(switched(ruleChoices(), name, checked, RULE_MODULES), name))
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

export async function openRules() {
  const shown = foundry.applications.instances.get(RulesWindow.DEFAULT_OPTIONS.id);
  return (shown ?? new RulesWindow()).render({ force: true });
}
