import { dequal } from "dequal";
import type { Condition, Creature, InjuryToken, Risk, Wound } from "../creature";
import { VITALITY_COUNTS } from "../creature";
import { CURRENCIES } from "../inventory/data";
import type { AnyItem } from "../items";
import { SLOT_KEYS } from "../powers/data";
import { keyed } from "../vocabulary";

export interface Lists {
  risks: Risk;
  wounds: Wound;
  tokens: InjuryToken;
  conditions: Condition;
  items: AnyItem;
}
export type ListName = keyof Lists;
type AnyEntry = Lists[ListName];

/** The parts of a creature that a change can touch. */
export type Changeable = Pick<Creature, "system" | "items" | "figures" | "place">;

/** Where each list is stored under `system`. Items are documents of their own. */
export const LIST_PATHS = {
  risks: "wounds.risks",
  wounds: "wounds.open",
  tokens: "injuryTokens",
  conditions: "conditions",
} as const;

export const COUNTER_PATHS = {
  hp: "attributes.hp.value",
  temp: "attributes.hp.temp",
  exhaustion: "attributes.exhaustion",
  successes: "attributes.death.success",
  failures: "attributes.death.failure",
  aid: "attributes.death.aid",
  lost: "attributes.hp.lost",
  hitDice: "attributes.hd.spent",
  mental: "attributes.mentalExhaustion",
  closed: "wounds.closed",
  scars: "wounds.scars",
  hideous: "wounds.hideous",
  superiority: "resources.superiority.value",
  parts: "resources.parts",
  xp: "details.xp.value",
  milestones: "advancement.milestones",
  socialDays: "persona.socialDays",
  ...keyed(VITALITY_COUNTS, (count) => `vitality.${count}`),
  ...keyed(CURRENCIES, (coin) => `currency.${coin}`),
  ...keyed(SLOT_KEYS, (slot) => `spells.${slot}.spent`),
} as const;
export type Counter = keyof typeof COUNTER_PATHS;

export type ItemCounter =
  | "wear"
  | "quantity"
  | "spent"
  | "fired"
  | "reloading"
  | "degradation"
  | "drained"
  | "rested"
  | "uses"
  | "used"
  | "training";

/** Stands in a change's `actor` for what the party holds in common. */
export const PARTY = "party";

export const MAX_EXHAUSTION = 6;

/** `reason` is a key under "reason" in lang/en.json. */
export type Change = { actor: string; reason: string } & (
  | { op: "add"; counter: Counter; by: number }
  | { op: "addToItem"; item: string; field: ItemCounter; by: number }
  | { op: "patchItem"; item: string; before: object; after: object }
  | { op: "initiative"; before: number | null; after: number | null }
  | { op: "inspiration"; by: number }
  | { op: "clock"; before: number; after: number }
  | { op: "insert" | "remove"; list: ListName; entry: AnyEntry; index: number }
  | { op: "patch"; list: ListName; id: string; before: object; after: object }
);

type Holder = Record<string, unknown>;

function locator(path: string): (creature: Changeable) => [holder: Holder, field: string] {
  const parents = path.split(".");
  const field = parents.pop() ?? path;
  return ({ system }) => {
    let holder = system as unknown as Holder;
    for (const name of parents) holder = holder[name] as Holder;
    return [holder, field];
  };
}

const LOCATORS = Object.fromEntries(
  Object.entries({ ...LIST_PATHS, ...COUNTER_PATHS }).map(([name, path]) => [name, locator(path)]),
) as Record<Counter | keyof typeof LIST_PATHS, ReturnType<typeof locator>>;

export function counterOf(creature: Changeable, counter: Counter): number {
  const [holder, field] = LOCATORS[counter](creature);
  return holder[field] as number;
}

export function listOf<L extends ListName>(creature: Changeable, list: L): Lists[L][] {
  if (list === "items") return creature.items as Lists[L][];
  const [holder, field] = LOCATORS[list as keyof typeof LIST_PATHS](creature);
  return holder[field] as Lists[L][];
}

export function idOf(entry: AnyEntry): string {
  return "_id" in entry ? entry._id : entry.id;
}

export function findEntry(creature: Changeable, list: ListName, id: string): AnyEntry | undefined {
  return listOf(creature, list).find((entry) => idOf(entry) === id);
}

export function itemField({ system }: AnyItem, field: string): unknown {
  return (system as unknown as Holder)[field];
}

function changeItem(creature: Changeable, id: string, fields: (item: AnyItem) => object): void {
  const index = creature.items.findIndex(({ _id }) => _id === id);
  const item = creature.items[index];
  if (!item) return;
  if (item.type === "armor" || item.type === "injury") creature.figures = undefined;
  creature.items = creature.items.with(index, { ...item, system: { ...item.system, ...fields(item) } } as AnyItem);
}

function changeList(creature: Changeable, change: Extract<Change, { list: ListName }>): void {
  if (change.list === "items") {
    creature.figures = undefined;
    // Snapshots of one actor share their items until one of them changes.
    creature.items = [...creature.items];
  }
  const list = listOf(creature, change.list);
  const id = change.op === "patch" ? change.id : idOf(change.entry);
  const index = list.findIndex((entry) => idOf(entry) === id);
  if (change.op !== "patch" && "origin" in change.entry && (change.op === "insert") === index < 0)
    creature.system.attributes.hp.max += (change.op === "insert" ? 1 : -1) * (change.entry.origin?.hitPoints ?? 0);
  if (change.op === "insert") {
    if (index < 0) list.splice(change.index, 0, change.entry);
  } else if (index >= 0) {
    if (change.op === "patch") list[index] = { ...list[index], ...change.after } as AnyEntry;
    else list.splice(index, 1);
  }
}

/** Entries are replaced, never edited in place, so one that a record holds stays as it was recorded. */
export function applyChange(creature: Changeable, change: Change): void {
  if (change.op === "add") {
    const [holder, field] = LOCATORS[change.counter](creature);
    holder[field] = (holder[field] as number) + change.by;
    if (change.counter === "lost") creature.system.attributes.hp.max -= change.by;
  } else if (change.op === "addToItem") {
    changeItem(creature, change.item, (item) => ({
      [change.field]: Number(itemField(item, change.field)) + change.by,
    }));
  } else if (change.op === "patchItem") changeItem(creature, change.item, () => change.after);
  else if (change.op === "initiative") creature.place &&= { ...creature.place, initiative: change.after };
  else if ("list" in change) changeList(creature, change);
}

/** Applies a change to whatever it is about. One about a creature that has left the world is passed over. */
export function applyToStage(
  stage: { party: { inspiration: number }; find(id: string): Changeable | undefined },
  change: Change,
): void {
  const creature = change.actor === PARTY ? undefined : stage.find(change.actor);
  if (creature) applyChange(creature, change);
  if (change.op === "inspiration") stage.party.inspiration += change.by;
}

const isAddition = (change: Change | undefined) => change?.op === "add" || change?.op === "addToItem";

/** Additions commute, so like ones in an unbroken run are kept as one. Weeks of daily harm would else bloat a card. */
export function appendChange(changes: Change[], change: Change): void {
  for (let index = changes.length - 1; isAddition(change); index--) {
    const earlier = changes[index];
    if (!isAddition(earlier)) break;
    if (!dequal({ ...earlier, by: Math.sign(earlier.by) }, { ...change, by: Math.sign(change.by) })) continue;
    changes[index] = { ...earlier, by: earlier.by + change.by };
    return;
  }
  changes.push(change);
}

export function inverseOf(change: Change): Change {
  switch (change.op) {
    case "add":
    case "addToItem":
    case "inspiration":
      return { ...change, by: -change.by };
    case "patch":
    case "patchItem":
    case "initiative":
    case "clock":
      return { ...change, before: change.after, after: change.before } as Change;
    default:
      return { ...change, op: change.op === "insert" ? "remove" : "insert" };
  }
}
