import type { Boon } from "./boons/vocabulary";
import type { ConditionEffects } from "./content/conditions";
import type { Creature } from "./creature";
import type { AnyItem, UsableItem } from "./items";
import type { Power, SlotKey, SpellData } from "./powers/data";
import type { Ruleset } from "./ruleset";
import type { Part, Phrase, Text } from "./text";
import type { Ability } from "./vocabulary";

interface ItemReading {
  /** What stands in for its own. */
  boons?: Boon[];
  power?: Power;
  /** A word on figures in its text that differ. */
  note?: Text;
  /** For a class, its levels. For a feature, the level that its ladders read. */
  level?: number;
  /** Why it gives nothing and cannot be used. */
  idle?: Phrase;
  /** A spell that can be cast as a ritual, whatever it and its caster's class say. */
  ritual?: boolean;
}

/** How the active rules read a creature otherwise than its documents say. Nothing of it is stored. */
export interface Reading {
  /** By id. */
  items: Record<string, ItemReading>;
  /** By their paths under `system`: figures that stand in for those built. Set only by a `Career` and by `setAside`. */
  fields?: Record<string, number>;
  /** What those figures were. */
  covered?: Record<string, number>;
  /** What stands in for the size of a pool of spell slots. */
  slots?: Partial<Record<SlotKey, number>>;
  /** What stands in for its class's or its typed hit points. */
  hitPoints?: Part[];
  proficiency?: number;
  /** By key: what stands in for the effects of a condition or a mark, and for the key of its description. */
  conditions?: Record<string, ConditionEffects & { hint?: string }>;
  /** The faces of each Hit Die, the largest first. */
  hitDice?: number[];
  /** What is added to ability scores. None may take a score below 1. */
  scores?: Partial<Record<Ability, number>>;
  /** What all this has added to the maximum hit points. */
  shift: number;
}

/** What a rule changes in a spell. It bears on no prepared figure, and so is asked for only where the spell is used or shown. */
export interface Revision {
  system: Partial<SpellData>;
  note: Text;
}

/** A power that a `Reading` stands in for is not revised as well. */
export function revisionOf(creature: Creature | undefined, item: AnyItem, rules: Ruleset): Revision | undefined {
  if (item.type !== "spell" || creature?.reading?.items[item._id]?.power) return undefined;
  return rules.tuning.revises?.(item, creature);
}

/** Takes a stored item: revising one twice would add the change twice. */
export function asRevised<Item extends UsableItem>(creature: Creature, item: Item, rules: Ruleset): Item {
  const revision = revisionOf(creature, item, rules);
  return revision ? { ...item, system: { ...item.system, ...revision.system } } : asRead(creature, item);
}

/** An item with the power that the rules give it. For reading: a change names the stored item by its id. */
export function asRead<Item extends UsableItem>({ reading }: Creature, item: Item): Item {
  const power = reading?.items[item._id]?.power;
  return power ? { ...item, system: { ...item.system, power } } : item;
}

export function readItem(into: Reading, id: string, more: ItemReading): void {
  into.items[id] = { ...into.items[id], ...more };
}
