import { parseFormula } from "../../rules/dice/formula";
import { Refusal } from "../../rules/text";
import { readNumber } from "../form";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type Editable = Actor.Implementation | Item.Implementation;

const { ArrayField, BooleanField, NumberField } = foundry.data.fields;

export function isControl(target: unknown): target is Control {
  return ["INPUT", "SELECT", "TEXTAREA"].includes((target as Element | null)?.tagName ?? "");
}

export function labelOf(control: Control): string {
  return control.getAttribute("aria-label") ?? control.name;
}

/** A control's value for the field at `path`. Foundry would clamp or blank a mistyped value; this refuses it. */
export function readControl(document: Editable, path: string, control: Control): unknown {
  const { value } = control;
  if (path === "name" && value.trim() === "") throw new Refusal("noName");
  if (path.endsWith(".formula")) parseFormula(value);
  const model = document.system as foundry.abstract.DataModel.Any;
  const field: unknown = path.startsWith("system.") ? model.schema.getField(path.slice("system.".length)) : undefined;

  if (field instanceof ArrayField) {
    const ticked = control.form?.querySelectorAll<HTMLInputElement>(`[name="${control.name}"]:checked`) ?? [];
    return [...ticked].map((box) => box.value);
  }
  if (control.type === "checkbox")
    return field instanceof NumberField
      ? Number((control as HTMLInputElement).checked)
      : (control as HTMLInputElement).checked;
  if (field instanceof BooleanField) return value === "true";
  if (!(field instanceof NumberField)) return value;
  if (field.nullable && value.trim() === "") return null;
  return readNumber(value, labelOf(control), {
    min: field.min ?? undefined,
    max: field.max ?? undefined,
    integer: Boolean(field.integer),
  });
}
