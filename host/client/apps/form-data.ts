import type { Data, Loose } from "../../common/types.ts";

function cast(value: Loose, dtype: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((each) => cast(each, dtype));
  if (dtype === "Number") return value === "" || value === null ? null : Number(value);
  if (dtype === "Boolean") return value !== "false" && Boolean(value);
  return dtype === "JSON" ? JSON.parse(value) : value;
}

function readField(field: Loose): unknown {
  const { dtype } = field.dataset;
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  if (field.type === "select-multiple")
    return cast(
      [...field.selectedOptions].map(({ value }) => value),
      dtype,
    );
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

/** Every enabled, named control of a form, typed, under flat dotted keys. Duplicate names become arrays. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map<string, Loose[]>();
    for (const field of form.querySelectorAll<HTMLInputElement>(":is(input, select, textarea, prose-mirror)[name]")) {
      const name = field.getAttribute("name");
      if (!name || (!disabled && field.matches(":disabled")) || (!readonly && field.readOnly)) continue;
      groups.set(name, [...(groups.get(name) ?? []), field]);
    }
    for (const [name, fields] of groups) {
      const chosen = fields.find((field) => field.checked);
      if (fields[0].type === "radio") this.object[name] = chosen ? readField(chosen) : null;
      else this.object[name] = fields.length > 1 ? fields.map(readField) : readField(fields[0]);
      this.set(name, String(this.object[name]));
    }
  }
}
