import { unlessRefused } from "../../rules/text";
import type { Activity, Choices, Doing, Input } from "../../rules/world/activity";
import { say, word } from "../../words";
import { byLabel, type Entries, type Field, field } from "../form";

export const controlName = (activity: string, input: string): string => `${activity}-${input}`;

function entered(input: Input, name: string, doing: Doing, entries?: Entries): Choices[string] | undefined {
  if (input.kind === "number") return entries?.number(name, input.name, input) ?? input.initial;
  if (input.kind !== "choice")
    return input.kind === "flag" ? (entries?.has(name) ?? false) : (entries?.text(name) ?? "");
  const options = input.options(doing);
  return (options.find(({ id }) => id === entries?.text(name)) ?? options[0])?.id;
}

function fieldFor(input: Input, name: string, value: unknown, doing: Doing): Field {
  if (input.kind !== "choice") return field(input.kind === "flag" ? "check" : input.kind, name, input.name, value);
  const options = input.options(doing).map(({ id, label }) => ({ value: id, label: say(label) }));
  return field("select", name, input.name, value, { options });
}

/**
 * An activity's controls, and what is entered in them. A later input may depend on an earlier one, so both come from
 * one pass. `prefix` tells apart several creatures' controls in one window. Only with `strict` is a bad number refused.
 */
export function activityForm(
  activity: Activity,
  start: Omit<Doing, "choices">,
  entries?: Entries,
  { prefix = "", strict = false } = {},
) {
  const fields: Field[] = [];
  const choices: Record<string, Choices[string]> = {};
  const doing = { ...start, choices };
  for (const input of activity.inputs ?? []) {
    if (input.applies?.(doing) === false) continue;
    const name = prefix + controlName(activity.id, input.name);
    const read = () => entered(input, name, doing, entries);
    const value = strict ? read() : (unlessRefused(read) ?? entered(input, name, doing));
    fields.push(fieldFor(input, name, value, doing));
    if (value === undefined) break;
    choices[input.name] = value;
  }
  return { fields, doing };
}

export function activityOptions(activities: readonly Activity[]) {
  return activities.map(({ id }) => ({ value: id, label: word(`activity.${id}.name`) })).sort(byLabel);
}
