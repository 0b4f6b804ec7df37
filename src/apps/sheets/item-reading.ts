import { wordsIn } from "../../rules/boons/held";
import { CIRCUMSTANCES } from "../../rules/boons/vocabulary";
import { isOneOf } from "../../rules/vocabulary";
import { inProse, word } from "../../words";
import type { Field } from "../form";
import type { Block } from "./power-fields";

const UNREMARKABLE = ["", "0", "none", "auto", "always", "false", "null", "undefined", "mundane", "standard"];
/** These say how one owner holds the item, and nothing of what it is. */
const OWNERS = /^system\.(description|quantity|equipped|preparation|proficient|used)$/;

/** Each of these is read out after the number before it. */
const UNITS = ["lasts.unit", "system.price.denomination", "system.extraDamage.type"];
/** These hold the key of another item. */
const KEYS = /^system\.(base|contents\.\d+\.key)$/;

function circumstancesIn(when: string): string {
  const named = (key: string) => (isOneOf(CIRCUMSTANCES, key) ? word(`circumstance.${key}`).toLowerCase() : key);
  const read = (one: string) => (one.startsWith("!") ? word("craft.not", { what: named(one.slice(1)) }) : named(one));
  return wordsIn(when)
    .map((choice) => inProse(choice.split("/").map(read), "disjunction"))
    .join("; ");
}

function textOf({ kind, name, value, options }: Field): string {
  if (kind === "check") return "";
  if (KEYS.test(name)) return String(value).replaceAll("-", " ");
  const chosen = options?.filter(({ selected }) => selected).map(({ label }) => label);
  return chosen?.join(", ") ?? (name.endsWith(".when") ? circumstancesIn(String(value)) : String(value));
}

function factsOf(fields: readonly Field[]) {
  // An instant has no number for its unit to follow.
  const isCounted = fields.some(({ name }) => name.startsWith("lasts.") && name !== "lasts.unit");
  const units = UNITS.filter((name) => isCounted || name !== "lasts.unit");
  return fields
    .filter(
      ({ name, value }) => !OWNERS.test(name) && (name === "system.level" || !UNREMARKABLE.includes(String(value))),
    )
    .filter(({ name }) => !units.includes(name))
    .map((field) => {
      const next = fields[fields.indexOf(field) + 1];
      const unit = next && units.includes(next.name) ? ` ${textOf(next).toLowerCase()}` : "";
      return { label: field.label, text: textOf(field) + unit.replace("(s)", Number(field.value) === 1 ? "" : "s") };
    });
}

/** The sheet's fields as plain facts, for an item that cannot be edited. What is left at nothing is left out. */
export function readingOf(blocks: readonly Block[]) {
  return blocks
    .map(({ legend, fields, list }) => ({
      legend,
      facts: factsOf(fields),
      rows: list?.rows.map(({ name, hint, fields: cells }) => ({ name, hint, facts: factsOf(cells) })) ?? [],
    }))
    .filter(({ facts, rows }) => facts.length + rows.length > 0);
}
