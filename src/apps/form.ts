import { Refusal, type Text } from "../rules/text";
import { word } from "../words";

export interface Option {
  value: string | number;
  label: string;
}

/** One labelled control, as templates/parts/field.hbs draws it. */
export interface Field {
  kind: "text" | "number" | "notes" | "select" | "check" | "chips" | "lines";
  name: string;
  label: string;
  value?: unknown;
  options?: (Option & { selected: boolean })[];
  hint?: string;
  placeholder?: string;
  wide?: boolean;
  autofocus?: boolean;
}

export function options(values: readonly string[], group: string): Option[] {
  return values.map((value) => ({ value, label: word(`${group}.${value}`) }));
}

export function optionsByName(things: readonly { id: string; name: string }[]): Option[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

export const byLabel = (a: { label: string }, b: { label: string }): number => a.label.localeCompare(b.label);

/** For a select that a template draws by itself. */
export function withChosen<Each extends Option>(all: readonly Each[], chosen: Option["value"]) {
  return all.map((option) => ({ ...option, selected: option.value === chosen }));
}

/** `label` is a key under "field" in lang/en.json; its hint, where it has one, is under "hint". */
export function field(
  kind: Field["kind"],
  name: string,
  label: string,
  value: unknown,
  more: Partial<Omit<Field, "options">> & { options?: Option[] } = {},
): Field {
  const chosen = (Array.isArray(value) ? value : [value]).map(String);
  const hint = game.i18n.has(`GG.hint.${label}`) ? word(`hint.${label}`) : undefined;
  const marked = more.options?.map((option) => ({ ...option, selected: chosen.includes(String(option.value)) }));
  return {
    kind,
    name,
    label: word(`field.${label}`),
    value,
    hint,
    wide: kind === "chips" || kind === "notes",
    ...more,
    options: marked,
  };
}

export interface Bounds {
  min?: number;
  max?: number;
  integer?: boolean;
}

/** Reads a typed number, or refuses it by the field's name. */
export function readNumber(
  typed: string,
  label: Text,
  { min = -Infinity, max = Infinity, integer = true }: Bounds,
): number {
  const text = typed.trim().replace(/^[−–]/, "-");
  const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max && (!integer || Number.isInteger(value))) return value;
  throw new Refusal(integer ? "badWholeNumber" : "badNumber", { label, typed: typed.slice(0, 40), min, max });
}

/** "+3" and "-5" change a figure, where "12" sets it. */
export const isRelative = (typed: string): boolean => /^\s*[+\-−–]/.test(typed);

/** A submitted dialog. */
export class Entries {
  readonly #form: HTMLFormElement;
  readonly #data: FormData;

  constructor(form: HTMLFormElement) {
    this.#form = form;
    this.#data = new FormData(form);
  }

  text(name: string): string {
    return String(this.#data.get(name) ?? "").trim();
  }

  /** Undefined where the field is missing, or holds none of these. */
  oneOf<Value extends string | number>(name: string, values: readonly Value[]): Value | undefined {
    return values.find((value) => String(value) === this.text(name));
  }

  has(name: string): boolean {
    return this.#data.has(name);
  }

  all(name: string): string[] {
    return this.#data.getAll(name).map(String);
  }

  /** Every chip of this name, ticked or not. */
  offered(name: string): string[] {
    return [...this.#form.querySelectorAll<HTMLInputElement>(`input[name="${name}"]`)].map(({ value }) => value);
  }

  /** The same field, showing what has been entered in it. */
  refill(field: Field): Field {
    const entered = this.all(field.name);
    if (field.options)
      return {
        ...field,
        options: field.options.map((option) => ({ ...option, selected: entered.includes(String(option.value)) })),
      };
    return field.kind === "lines"
      ? field
      : { ...field, value: field.kind === "check" ? entered.length > 0 : entered[0] };
  }

  /** Undefined where it was left empty. */
  number(name: string, label: string, bounds: Bounds): number | undefined {
    const typed = this.text(name);
    return typed === "" ? undefined : readNumber(typed, word(`field.${label}`), bounds);
  }
}
