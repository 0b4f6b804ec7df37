import { itemView } from "../../referee/actors";
import { type ClassData, GRANT_KINDS, GRANT_LIMITS, type Grant } from "../../rules/advancement/data";
import { faultsIn } from "../../rules/advancement/faults";
import { spellEntry } from "../../rules/advancement/grants";
import type { Source } from "../../rules/advancement/interview";
import { TRAINING, TRAINING_KINDS } from "../../rules/advancement/training";
import { type Catalog, itemKey, keyOf } from "../../rules/catalog";
import { Refusal } from "../../rules/text";
import { isOneOf } from "../../rules/vocabulary";
import { say, word } from "../../words";
import { options, readNumber, withChosen } from "../form";
import { type Control, labelOf, readControl } from "../sheets/editing";
import { advancementSections } from "./item-fields";

const MAX_LENGTH = 5000;

function listIn(control: Control, separator: string): string[] {
  if (control.value.length > MAX_LENGTH) throw new Refusal("listTooLong", { label: labelOf(control), max: MAX_LENGTH });
  return control.value.split(separator).flatMap((entry) => entry.trim() || []);
}

/** Training may be typed as it is shown: "Arcana" is "arc", and "Wisdom 2" is "wis 2". */
function entryFor(kind: Grant["kind"], typed: string): string {
  if (kind === "ability") return typed.replace(/^\S+/, (name) => entryFor("save", name)).replace("+", "");
  if (kind === "weapon") return typed.toLowerCase();
  if (!isOneOf(TRAINING_KINDS, kind)) return typed;
  const { all, label } = TRAINING[kind];
  return all.find((key) => [key, say(label(key))].map(keyOf).includes(keyOf(typed))) ?? typed;
}

function shownEntry(kind: Grant["kind"], entry: string): string {
  const training = isOneOf(TRAINING_KINDS, kind) && kind !== "weapon" ? TRAINING[kind] : undefined;
  return training?.all.includes(entry) ? say(training.label(entry)) : entry;
}

function readGrant(grant: Grant, control: Control): Grant {
  const { value, dataset } = control;
  if (dataset.field === "from")
    return { ...grant, from: listIn(control, ",").map((typed) => entryFor(grant.kind, typed)) };
  const bounds = { level: { min: 1, max: 20 }, choose: { min: 0, max: 100 } }[dataset.field ?? ""];
  return { ...grant, [dataset.field ?? ""]: bounds ? readNumber(value || "0", labelOf(control), bounds) : value };
}

/** This item and those that it names, where they are the world's and players cannot see them. */
export function unshared(document: Item.Implementation): Item.Implementation[] {
  if (!game.user.isGM || document.pack || document.actor) return [];
  const { system } = itemView(document) as Source;
  const named = system.grants.flatMap(({ from }) => from.map((entry) => spellEntry(entry).key));
  const gear = keyOf(system.equipment.join(" "));
  const isNamed = (item: Item.Implementation, key = itemKey(itemView(item))) =>
    item === document || named.includes(key) || `-${gear}-`.includes(`-${key}-`);
  return (game.items.contents as Item.Implementation[]).filter((item) => isNamed(item) && !item.ownership.default);
}

export function formContext(document: Item.Implementation, catalog: Catalog, isEditable: boolean) {
  const item = itemView(document) as Source;
  const classes = catalog.all("class").map((each) => ({ value: itemKey(each), label: each.name }));
  const isClass = item.type === "class";
  const kinds = GRANT_KINDS.filter((kind) => isClass || kind !== "subclass");
  return {
    name: item.name,
    img: document.img,
    kind: game.i18n.localize(`TYPES.Item.${item.type}`),
    isClass,
    sections: advancementSections(item, classes, Boolean(document.actor)).filter(({ fields }) => fields.length > 0),
    faults: isEditable ? faultsIn(item, catalog).map(say) : [],
    unshared: unshared(document)
      .map(({ name }) => name)
      .join(", "),
    grants: item.system.grants.map((grant) => ({
      ...grant,
      choose: grant.choose || "",
      from: grant.from.map((entry) => shownEntry(grant.kind, entry)).join(", "),
      example: word(`builder.example.${grant.kind}`),
      kinds: withChosen(options(kinds, "builder.kind"), grant.kind),
      limits: withChosen(options(GRANT_LIMITS, "builder.only"), grant.only),
    })),
  };
}

export function changesFrom(document: Item.Implementation, control: Control): object {
  const { name, dataset } = control;
  const { grants, hitDie } = itemView(document).system as ClassData;
  if (name === "equipment") return { "system.equipment": listIn(control, "\n") };
  if (name === "hitPoints") {
    const rolls = listIn(control, ",").map((typed) => readNumber(typed, labelOf(control), { min: 1, max: hitDie }));
    return { "system.hitPoints": rolls };
  }
  if (!dataset.field) return { [name]: readControl(document, name, control) };
  const edited = grants.map((grant, index) => (String(index) === dataset.grant ? readGrant(grant, control) : grant));
  return { "system.grants": edited };
}
