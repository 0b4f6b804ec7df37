export const SUPPLIES = ["abundant", "usual", "scarce"] as const;
/** A black market brings a grey one with it. */
export const UNDERWORLDS = ["none", "grey", "black"] as const;
export const DEALERS = ["none", "found", "known"] as const;
export const SNAGS = ["unwilling", "rival", "legal"] as const;
export const FIND_OUTCOMES = ["missed", "found", ...SNAGS] as const;
export const LEAD_KINDS = ["seller", "dealer"] as const;

/** What came of asking after an item or a service. It stands until a world time. */
export interface Find {
  /** The same for every copy of one item. */
  id: string;
  name: string;
  outcome: (typeof FIND_OUTCOMES)[number];
  until: number;
  /** The item's UUID. It is empty for a service. */
  ware: string;
  masterwork: number;
  /** A service's modified DC, and the last offer for it in the books' copper. */
  dc: number;
  offer: number;
  magical: boolean;
}

/** Paid for, in copper, and ready at a world time. */
export interface Order {
  id: string;
  name: string;
  ware: string;
  masterwork: number;
  quantity: number;
  paid: number;
  payer: string;
  due: number;
}

/** Somebody who will make one sale. `terms` is a seller's best rarity, by its index, or a dealer's price in percent. */
export interface Lead {
  id: string;
  kind: (typeof LEAD_KINDS)[number];
  terms: number;
  until: number;
}

/** A settlement's trade, and what a party has learned of it. */
export interface MarketData {
  takesOrders: boolean;
  supply: (typeof SUPPLIES)[number];
  underworld: (typeof UNDERWORLDS)[number];
  /** The DC of illegal dealings. */
  protection: number;
  dealer: (typeof DEALERS)[number];
  finds: Find[];
  orders: Order[];
  leads: Lead[];
}

export function blankMarketData(): MarketData {
  return {
    takesOrders: false,
    supply: "usual",
    underworld: "none",
    protection: 15,
    dealer: "none",
    finds: [],
    orders: [],
    leads: [],
  };
}
