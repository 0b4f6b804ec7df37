import type { Boon } from "./boons/vocabulary";
import type { ConditionEffects } from "./content/conditions";
import type { Creature } from "./creature";
import type { UsableItem } from "./items";
import type { Power } from "./powers/data";
import type { Part, Text } from "./text";
import type { Ability } from "./vocabulary";

/** How the active rules read a creature otherwise than its documents say. Nothing of it is stored. */
export interface Reading {
  /** By id: what stands in for an item's own boons or power, and a word on figures in its text that differ. */
  items: Record<string, { boons?: Boon[]; power?: Power; note?: Text }>;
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

/** An item with the power that the rules give it. For reading: a change names the stored item by its id. */
export function asRead<Item extends UsableItem>({ reading }: Creature, item: Item): Item {
  const power = reading?.items[item._id]?.power;
  return power ? { ...item, system: { ...item.system, power } } : item;
}
