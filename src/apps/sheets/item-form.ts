import { activeRules } from "../../active-rules";
import { isCreature, itemView, viewOf } from "../../referee/actors";
import { keyOf } from "../../rules/catalog";
import type { AnyItem } from "../../rules/items";
import { isGear, isUsable } from "../../rules/items";
import { revisionOf } from "../../rules/reading";
import { craftNotes } from "../../rules/world/crafts/notes";
import { dotted, say, word } from "../../words";
import { byLabel, options } from "../form";
import { secretButton } from "../world/camp/secret-item";
import { withTablePrice } from "../world/town/price-tag";
import { type Control, readControl } from "./editing";
import { itemSections } from "./item-fields";
import { readingOf } from "./item-reading";
import { type TagList, tagsOf } from "./item-tags";
import { readPowerControl } from "./power-editing";
import { magicBlocks } from "./power-fields";

export { switchSecret } from "../world/camp/secret-item";
export { withoutRow, withRow } from "./power-editing";

function tagContext({ title, add, group, held, known, initial }: TagList) {
  const addable = known.filter((key) => !held.some((tag) => tag.key === key));
  return {
    title,
    add,
    held: held.map(({ key, value }) => ({
      key,
      value,
      label: word(`${group}.${key}`),
      hint: word(`${group}Hint.${key}`),
      takesValue: initial(key) !== undefined,
    })),
    addable: options(addable, group).sort(byLabel),
  };
}

export function formContext(item: AnyItem, isEditable: boolean) {
  const tags = tagsOf(item);
  const blocks = magicBlocks(item);
  const isRead = !isEditable && (isGear(item) || isUsable(item));
  const sections = withTablePrice(item, itemSections(item), isRead);
  const revision = revisionOf(undefined, item, activeRules());
  return {
    revision: revision && say(revision.note),
    sections,
    blocks,
    secret: isEditable && secretButton(item),
    reading: isRead && { description: item.system.description, blocks: readingOf([...sections, ...blocks]) },
    properties: tags && tagContext(tags),
  };
}

/** Its type, and what the crafts have made of it. */
export function kindLine(item: Item.Implementation): string {
  const [view, { actor }] = [itemView(item), item];
  const now = { rules: activeRules(), now: game.time.worldTime };
  const crafted = isGear(view) && isCreature(actor) ? craftNotes(now, viewOf(actor), view) : [];
  return dotted([game.i18n.localize(`TYPES.Item.${view.type}`), ...crafted.map(say)]);
}

export function withoutTag(item: Item.Implementation, removed?: string): object {
  const tags = tagsOf(itemView(item));
  return tags ? { [tags.path]: tags.held.filter(({ key }) => key !== removed) } : {};
}

function readPlain(item: Item.Implementation, control: Control): object {
  const { name, value, dataset } = control;
  if (name === "system.base") return { [name]: keyOf(value) };
  const tags = name === "addProperty" || dataset.property ? tagsOf(itemView(item)) : undefined;
  if (!tags) return { [name]: readControl(item, name, control) };
  const edited = tags.held.map(({ key, value: held }) => ({
    key,
    value: key === dataset.property ? tags.read({ key, value }) : held,
  }));
  const added =
    name === "addProperty" && tags.known.includes(value) ? [{ key: value, value: tags.initial(value) ?? "" }] : [];
  return { [tags.path]: [...edited, ...added] };
}

export async function changesFrom(item: Item.Implementation, control: Control): Promise<object> {
  return (await readPowerControl(item, control)) ?? readPlain(item, control);
}
