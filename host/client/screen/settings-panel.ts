/** The settings and menus that were registered for display. A change is saved at once. */
import type { Data } from "../../common/types.ts";
import { FormDataExtended } from "../apps/form-data.ts";
import { formGroupFor } from "../apps/inputs.ts";
import type { Tour } from "../apps/tour.ts";
import { h } from "../core/html.ts";
import { game } from "../core/state.ts";
import { DataField } from "../data/field.ts";
import { BooleanField, NumberField, StringField } from "../data/value-fields.ts";
import { keepDrawn } from "./redraw.ts";

function fieldFor({ type, choices, range }: Data): DataField {
  if (type instanceof DataField) return type;
  if (type === Boolean) return new BooleanField();
  return type === Number ? new NumberField({ ...range, choices }) : new StringField({ choices });
}

function settingRow(setting: Data): HTMLElement {
  const { id, namespace, key, name: label, hint } = setting;
  const value = game.settings.get(namespace, key);
  const group = formGroupFor(fieldFor(setting), { name: id, rootId: "setting", label, hint, value, localize: true });
  group.querySelector("[name]")?.setAttribute("data-key", id);
  const form = h("form", { onsubmit: (event: Event) => event.preventDefault() }, group);
  form.addEventListener("change", async () => {
    await game.settings.set(namespace, key, new FormDataExtended(form).object[id]);
    if (setting.requiresReload) location.reload();
  });
  return form;
}

function buttonRow(label: string, button: HTMLElement, hint: string): HTMLElement {
  return h(
    "div",
    { class: "form-group" },
    h("label", {}, label),
    h("div", { class: "form-fields" }, button),
    hint && h("p", { class: "hint" }, hint),
  );
}

function menuRow({ key, name, label, hint, icon, type: Menu }: Data): HTMLElement {
  const say = (text = "") => game.i18n.localize(text);
  const onclick = () => new Menu().render({ force: true });
  const button = h(
    "button",
    { type: "button", "data-action": "openSubmenu", "data-key": key, onclick },
    icon && h("i", { class: icon }),
    say(label),
  );
  return buttonRow(say(name), button, say(hint));
}

function tourRow(tour: Tour): HTMLElement {
  const start = { type: "button", "data-tour": tour.key, disabled: !tour.canStart, onclick: () => tour.start() };
  return buttonRow(tour.title, h("button", start, "Start the tour"), tour.description);
}

export function settingsPanel(): HTMLElement {
  const { isGM } = game.user;
  const panel = h("section", { id: "settings", class: "standard-form scrollable" });
  keepDrawn(panel, ["createSetting", "updateSetting", "clientSettingChanged"], () => [
    ...[...game.settings.menus.values()].filter((menu) => isGM || !menu.restricted).map(menuRow),
    ...[...game.settings.settings.values()]
      .filter(({ config, scope }) => config && (isGM || scope !== "world"))
      .map(settingRow),
    ...game.tours.filter(({ config }: Tour) => config.display && (isGM || !config.restricted)).map(tourRow),
  ]);
  return panel;
}
