/** Foundry's own Handlebars helpers, and no others. */
import Handlebars from "handlebars";
import type { Data, Loose } from "../../common/types.ts";
import { h } from "../core/html.ts";
import { game } from "../core/state.ts";
import { unimplemented } from "../core/unimplemented.ts";
import { formGroupFor, inputFor, optionElements } from "./inputs.ts";

type Options = { hash: Data };

const markup = (...elements: Element[]) =>
  new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));

function numberFormat(value: Loose, { hash: { decimals = 0, sign = false } }: Options): string {
  const text = Number(value).toFixed(decimals);
  return sign && value >= 0 ? `+${text}` : text;
}

export function timeSince(timestamp: number | Date): string {
  const minutes = Math.floor((Date.now() - Number(timestamp)) / 60000);
  if (minutes < 1) return "Now";
  return minutes < 60
    ? `${minutes}m ago`
    : minutes < 1440
      ? `${Math.floor(minutes / 60)}h ago`
      : `${Math.floor(minutes / 1440)}d ago`;
}

export function registerCoreHelpers(): void {
  Handlebars.registerHelper({
    localize(key: unknown, { hash }: Options) {
      const text = key instanceof Handlebars.SafeString ? key.toString() : (key as string);
      return Object.keys(hash).length ? game.i18n.format(text, hash) : game.i18n.localize(text);
    },
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // Foundry's does not escape its result either.
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Options) => hash,
    numberFormat,
    numberInput: (value: unknown, { hash }: Options) => markup(h("input", { type: "number", value, ...hash })),
    selectOptions: (choices: unknown, { hash }: Options) => markup(...optionElements(choices, hash)),
    radioBoxes(name: string, choices: Record<string, string>, { hash }: Options) {
      const boxes = Object.entries(choices).map(([value, label]) => {
        const input = h("input", { type: "radio", name, value, checked: String(hash.checked) === value });
        return h("label", { class: "checkbox" }, input, ` ${hash.localize ? game.i18n.localize(label) : label}`);
      });
      return markup(...boxes);
    },
    formInput: (field: unknown, { hash }: Options) => markup(inputFor(field, hash)),
    formGroup: (field: unknown, { hash }: Options) => markup(formGroupFor(field, hash)),
    editor: () => unimplemented("The editor helper (use <prose-mirror>)"),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
    timeSince,
  });
}
