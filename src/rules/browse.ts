/** What a compendium's entry can be filtered by. An entry has only those that apply to it. */
export interface Facets {
  level?: number;
  school?: string;
  classes?: readonly string[];
  rarity?: string;
  /** In gold. */
  price?: number;
  cr?: number;
  creatureType?: string;
}

export interface Wishes extends Pick<Facets, "level" | "school" | "rarity" | "creatureType"> {
  class?: string;
  leastPrice?: number;
  mostPrice?: number;
  leastCr?: number;
  mostCr?: number;
}

const isWithin = (value: number | undefined, least?: number, most?: number) =>
  (least === undefined && most === undefined) ||
  (value !== undefined && value >= (least ?? 0) && value <= (most ?? Infinity));

/** An entry that lacks a facet fails every wish about it: a sword is no cantrip, and a spell is not cheap. */
export function meets(facets: Facets, wishes: Wishes): boolean {
  const exact = ["level", "school", "rarity", "creatureType"] as const;
  return (
    exact.every((name) => wishes[name] === undefined || wishes[name] === facets[name]) &&
    (wishes.class === undefined || Boolean(facets.classes?.includes(wishes.class))) &&
    isWithin(facets.price, wishes.leastPrice, wishes.mostPrice) &&
    isWithin(facets.cr, wishes.leastCr, wishes.mostCr)
  );
}
