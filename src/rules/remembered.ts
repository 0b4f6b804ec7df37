import type { AnyItem } from "./items";

/**
 * Keeps what is read from a creature's items. That list is replaced whenever an item changes and is never edited in
 * place, so the result holds for as long as the list does. It is shared, and not to be changed.
 */
export function rememberedByItems<Holder extends { items: readonly AnyItem[] }, Result extends object>(
  read: (holder: Holder) => Result,
): (holder: Holder) => Result {
  const kept = new WeakMap<readonly AnyItem[], Result>();
  return (holder) => {
    let result = kept.get(holder.items);
    if (!result) {
      result = read(holder);
      kept.set(holder.items, result);
    }
    return result;
  };
}
