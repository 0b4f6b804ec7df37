import type { Creature } from "../creature";
import { type Reading, readItem } from "../reading";
import type { Phrase } from "../text";
import type { Gift } from "./data";

type Holder = Record<string, unknown>;

const figureAt = ({ system }: Creature, path: string) =>
  Number(path.split(".").reduce<unknown>((holder, name) => (holder as Holder)[name], system));

/** Returns the figures that were there. Objects on the way are replaced, not changed, as a forecast's copies share them. */
export function layFields(creature: Creature, fields: Record<string, number> = {}): Record<string, number> {
  const covered: Record<string, number> = {};
  for (const [path, figure] of Object.entries(fields)) {
    covered[path] = figureAt(creature, path);
    const names = path.split(".");
    let holder = creature.system as unknown as Holder;
    for (const name of names.slice(0, -1)) {
      holder[name] = { ...(holder[name] as Holder) };
      holder = holder[name] as Holder;
    }
    holder[names.at(-1) ?? path] = figure;
  }
  return covered;
}

/** Reads a creature as without these gifts' scores and ranks, and without their items of these types. */
export function setAside(creature: Creature, gifts: Gift[], types: string[], idle: Phrase, into: Reading): void {
  into.fields ??= {};
  for (const { edits, given } of gifts.toReversed()) {
    for (const { _id, type } of creature.items)
      if (given.includes(_id) && types.includes(type)) readItem(into, _id, { idle });
    for (const edit of edits) {
      if (edit.item || !/^(abilities|skills)\./.test(edit.path)) continue;
      const now = into.fields[edit.path] ?? figureAt(creature, edit.path);
      if ("by" in edit) into.fields[edit.path] = Math.max(1, now - edit.by);
      else if ("after" in edit && edit.after === now) into.fields[edit.path] = Number(edit.before);
    }
  }
}
