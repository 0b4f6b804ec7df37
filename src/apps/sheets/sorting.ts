/** The same items, each with a `sort` that lists it after all that the actor holds. */
export function listedLast<T extends object>(actor: Actor.Implementation, items: readonly T[]): T[] {
  const last = actor.items.reduce((most, { sort }) => Math.max(most, sort), 0);
  return items.map((item, index) => ({ ...item, sort: last + (index + 1) * CONST.SORT_INTEGER_DENSITY }));
}
