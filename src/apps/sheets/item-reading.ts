import type { Field } from "../form";
import type { Block } from "./power-fields";

const UNREMARKABLE = ["", "0", "none", "auto", "always", "false", "null", "undefined", "mundane", "standard"];
/** These say how one owner holds the item, and nothing of what it is. */
const OWNERS = /^system\.(description|quantity|equipped|preparation|proficient|used)$/;

function factsOf(fields: readonly Field[]) {
  return fields
    .filter(
      ({ name, value }) => !OWNERS.test(name) && (name === "system.level" || !UNREMARKABLE.includes(String(value))),
    )
    .map(({ kind, label, value, options }) => {
      const chosen = options?.filter(({ selected }) => selected).map((option) => option.label);
      return { label, text: kind === "check" ? "" : (chosen?.join(", ") ?? String(value)) };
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
