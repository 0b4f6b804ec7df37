import { findActor } from "../../referee/actors";
import { isBookkeeping } from "../../rules/content/bookkeeping";
import { MINUTE } from "../../rules/core/clock";
import { conditionName } from "../../rules/creature";
import type { Change } from "../../rules/engine/changes";
import type { Sum } from "../../rules/engine/record";
import { say, signed, word } from "../../words";
import { describeEdges } from "../dialogs/situation";
import { linked } from "../first-run/terms";

const withName = (name: string | undefined, text: string) => (name ? `${name}: ${text}` : text);

export function describeSum({ label, total, parts, dice = [], edges = [] }: Sum, name?: string) {
  return {
    label: [...linked(withName(name, "")), ...linked(label)],
    total,
    dice,
    edges: describeEdges(edges),
    parts: parts.map((part, index) => ({
      label: linked(part.label),
      value: index === 0 && part.value >= 0 ? part.value : signed(part.value),
    })),
  };
}

function subjectOf(change: Exclude<Change, { op: "patch" | "patchItem" }>): string {
  if (change.op === "add") return `${word(`counter.${change.counter}`)} ${signed(change.by)}`;
  if (change.op === "addToItem") {
    const stack = change.field === "quantity" ? findActor(change.actor)?.items.get(change.item)?.name : undefined;
    return `${stack ?? word(`counter.${change.field}`)} ${signed(change.by)}`;
  }
  if (change.op === "inspiration") return `${word("rule.inspiration-points.name")} ${signed(change.by)}`;
  if (change.op === "initiative") return `${word("field.initiative")} ${change.after}`;
  if (change.op === "clock")
    return `${word("counter.clock")} ${signed(Math.round((change.after - change.before) / MINUTE))}`;
  const { entry, list, op } = change;
  const what = "name" in entry ? entry.name : "key" in entry ? say(conditionName(entry)) : word(`entry.${list}`);
  return `${op === "insert" ? "+" : "−"} ${what}`;
}

/** A recorded change in words. Marks on entries are left out, as is bookkeeping. */
export function describeChange(change: Change, name?: string) {
  return change.op === "patch" || change.op === "patchItem" || isBookkeeping(change)
    ? []
    : [{ what: withName(name, subjectOf(change)), why: word(`reason.${change.reason}`) }];
}
