/** Form controls made from choices and from data fields. */
import type { Data, Loose } from "../../common/types.ts";
import { h } from "../core/html.ts";
import { game } from "../core/state.ts";
import { unimplemented } from "../core/unimplemented.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../data/value-fields.ts";

/** As in Foundry, a plain array of labels gives options whose values are the indexes. */
export function optionElements(choices: Loose, config: Data): HTMLElement[] {
  const { selected, blank, sort, localize, inverted, valueAttr, labelAttr = "label" } = config;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const entries = Object.entries<Loose>(choices ?? {}).map(([key, entry]): Data => {
    if (typeof entry !== "object") return inverted ? { value: entry, label: key } : { value: key, label: entry };
    return {
      ...entry,
      value: valueAttr ? entry[valueAttr] : ((Array.isArray(choices) ? entry.value : null) ?? key),
      label: entry[labelAttr],
    };
  });
  for (const entry of entries) entry.label = localize ? game.i18n.localize(String(entry.label)) : String(entry.label);
  if (sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") entries.unshift({ value: "", label: localize ? game.i18n.localize(blank) : blank });

  const elements: HTMLElement[] = [];
  for (const { value, label, group, disabled, selected: marked } of entries) {
    const option = h(
      "option",
      { value: String(value), disabled, selected: marked || chosen.includes(String(value)) },
      label,
    );
    const groupLabel = group && localize ? game.i18n.localize(group) : group;
    const holder = group && elements.find((element) => element.getAttribute("label") === groupLabel);
    if (holder) holder.append(option);
    else elements.push(group ? h("optgroup", { label: groupLabel }, option) : option);
  }
  return elements;
}

export function inputFor(field: Loose, config: Data): HTMLElement {
  const {
    name = field.fieldPath,
    value = field.getInitialValue(),
    id,
    disabled,
    readonly,
    placeholder,
    classes,
  } = config;
  const shared = { name, id, disabled, readonly, placeholder, class: classes };
  const listed = config.options ?? config.choices ?? field.choices;
  let choices = typeof listed === "function" ? listed() : listed;
  if (choices) {
    if (Array.isArray(choices))
      choices = choices.map((each) => (typeof each === "object" ? each : { value: each, label: each }));
    const blank = config.blank ?? (field.blank || field.nullable ? "" : undefined);
    const dtype = field instanceof NumberField && "Number";
    return h(
      "select",
      { ...shared, "data-dtype": dtype },
      optionElements(choices, { ...config, selected: value, blank }),
    );
  }
  if (field instanceof BooleanField) return h("input", { ...shared, type: "checkbox", checked: !!value });
  if (field instanceof NumberField) {
    const { min, max, step = field.integer ? 1 : "any" } = field;
    return h("input", { ...shared, type: "number", value, min, max, step });
  }
  if (field instanceof HTMLField) return h("prose-mirror" as "div", { ...shared, value });
  return field instanceof StringField
    ? h("input", { ...shared, type: "text", value })
    : unimplemented(`An input for a ${field.constructor.name}`);
}

export function formGroupFor(field: Loose, config: Data): HTMLElement {
  const { label = field.label || field.fieldPath, hint = field.hint, localize, stacked, rootId } = config;
  const say = (text: string) => (localize ? game.i18n.localize(text) : text);
  const id = config.id ?? (rootId && `${rootId}-${config.name ?? field.fieldPath}`);
  return h(
    "div",
    { class: ["form-group", stacked && "stacked", config.classes].filter(Boolean).join(" ") },
    h("label", { for: id }, say(label)),
    h("div", { class: "form-fields" }, inputFor(field, { ...config, id, classes: undefined })),
    hint && h("p", { class: "hint" }, say(hint)),
  );
}
