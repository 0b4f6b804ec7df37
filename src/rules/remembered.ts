import type { AnyItem } from "./items";

interface Memory {
  count: number;
  results: unknown[];
}

const memories = new WeakMap<readonly AnyItem[], Memory>();
let readers = 0;

/**
 * Keeps what is read from a creature's items. Play replaces that list whenever an item changes, and whatever builds a
 * creature only adds to it. The result is shared, and not to be changed.
 */
export function rememberedByItems<Holder extends { items: readonly AnyItem[] }, Result extends object>(
  read: (holder: Holder) => Result,
): (holder: Holder) => Result {
  const slot = readers++;
  return (holder) => {
    const { items } = holder;
    let memory = memories.get(items);
    if (memory?.count !== items.length) {
      memory = { count: items.length, results: Array(readers).fill(undefined) };
      memories.set(items, memory);
    }
    memory.results[slot] ??= read(holder);
    return memory.results[slot] as Result;
  };
}
