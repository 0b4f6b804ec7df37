import { dequal } from "dequal";
import { applyBuild, readUnder } from "../build";
import { itemKey, type Listed } from "../catalog";
import type { Creature } from "../creature";
import { type ItemOf, type ItemType, isGear, itemById, itemsOfType } from "../items";
import type { Ruleset } from "../ruleset";
import type { Edit, Gift } from "./data";

type Holder = Record<string, unknown>;

/** A creature's stored data, as it is built, and then as `rules` read it. */
export function figured(stored: Creature, rules?: Ruleset): Creature {
  const { advancement, ...rest } = stored.system;
  const creature = {
    ...stored,
    system: { ...structuredClone(rest), advancement },
    figures: undefined,
    reading: undefined,
  };
  applyBuild(creature);
  if (rules) readUnder(creature, rules);
  return creature;
}

function locate(system: object, path: string): [holder: Holder, field: string] {
  const names = path.split(".");
  const field = names.pop() ?? path;
  return [names.reduce((holder, name) => holder[name] as Holder, system as Holder), field];
}

/** A working copy of a creature's stored data, which notes who gave each change so that it can be taken back. */
export class Ledger {
  readonly creature: Creature;
  #gift: Gift | undefined;

  constructor(
    readonly before: Creature,
    readonly rules?: Ruleset,
  ) {
    this.creature = { ...before, system: structuredClone(before.system), items: [...before.items] };
  }

  /** What follows is given by this item, at this character level. */
  credit(source: string, level: number): void {
    if (this.#gift?.source === source && this.#gift.level === level) return;
    this.#gift = { source, level, edits: [], given: [], removed: [] };
    this.creature.system.advancement.gifts.push(this.#gift);
  }

  /** What follows leaves no record, until someone is credited again. */
  pause(): void {
    this.#gift = undefined;
  }

  held<T extends ItemType>(type: T, key: string): ItemOf<T> | undefined {
    return itemsOfType(this.creature, type).find((item) => itemKey(item) === key);
  }

  read(path: string, item?: string): unknown {
    const system = item ? itemById(this.creature, item)?.system : this.creature.system;
    if (!system) return undefined;
    const [holder, field] = locate(system, path);
    return holder[field];
  }

  /** Items are replaced and never edited, as they are shared with the creature that was copied. */
  #write(path: string, value: unknown, item?: string): void {
    const index = this.creature.items.findIndex(({ _id }) => _id === item);
    const copy = structuredClone(this.creature.items[index]);
    if (item && !copy) return;
    if (copy) this.creature.items = this.creature.items.with(index, copy);
    const [holder, field] = locate(copy?.system ?? this.creature.system, path);
    holder[field] = value;
  }

  set(path: string, after: unknown, item?: string): void {
    const before = this.read(path, item);
    this.#write(path, after, item);
    this.#gift?.edits.push({ path, before, after, ...(item && { item }) });
  }

  add(path: string, by: number): void {
    if (by === 0) return;
    this.#write(path, Number(this.read(path)) + by);
    this.#gift?.edits.push({ path, by });
  }

  include(path: string, added: string): void {
    const list = this.read(path) as string[];
    if (list.includes(added)) return;
    this.#write(path, [...list, added]);
    this.#gift?.edits.push({ path, added });
  }

  exclude(path: string, word: string): void {
    this.#write(
      path,
      (this.read(path) as string[]).filter((held) => held !== word),
    );
  }

  give<T extends Listed>(item: T, _id: string): T {
    const copy = { ...item, _id };
    this.creature.items = [...this.creature.items, copy];
    this.#gift?.given.push(_id);
    return copy;
  }

  remove(item: Listed): void {
    this.discard([item._id]);
    this.#gift?.removed.push(item);
  }

  /** Leaves no record. What was inside a container falls out of it. */
  discard(ids: readonly string[]): void {
    this.creature.items = this.creature.items.filter(({ _id }) => !ids.includes(_id));
    for (const item of this.creature.items)
      if (isGear(item) && ids.includes(item.system.container)) this.#write("container", "", item._id);
  }

  /** A field that has been set to something else since keeps that. */
  #undo(edit: Edit): void {
    const { path, item } = edit;
    const now = this.read(path, item);
    if ("added" in edit) this.exclude(path, edit.added);
    else if ("by" in edit) this.#write(path, Math.max(path.startsWith("abilities") ? 1 : 0, Number(now) - edit.by));
    else if (dequal(now, edit.after)) this.#write(path, edit.before, item);
  }

  revoke(isMeant: (gift: Gift) => boolean): void {
    const { advancement } = this.creature.system;
    for (const { edits, given, removed } of advancement.gifts.filter(isMeant).reverse()) {
      this.creature.items = [...this.creature.items, ...removed];
      for (const edit of edits.toReversed()) this.#undo(edit);
      this.discard(given);
    }
    advancement.gifts = advancement.gifts.filter((gift) => !isMeant(gift));
  }

  /** Hit points move with their maximum, but that neither fells nor raises anyone. */
  close(): Creature {
    const { hp, hd } = this.creature.system.attributes;
    const { attributes } = figured(this.creature, this.rules).system;
    const moved = hp.value + attributes.hp.max - figured(this.before, this.rules).system.attributes.hp.max;
    if (hp.value > 0) hp.value = Math.min(attributes.hp.max, Math.max(1, moved));
    const { advancement } = this.creature.system;
    advancement.gifts = advancement.gifts.filter(
      ({ edits, given, removed }) => [...edits, ...given, ...removed].length > 0,
    );
    hd.spent = Math.min(hd.spent, figured(this.creature).system.details.level);
    return this.creature;
  }
}
