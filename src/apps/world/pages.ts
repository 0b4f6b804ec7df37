import type { PartyPage } from "./page";

interface Listing {
  /** It is shown while any of these is on. Left out, always. */
  rules?: readonly string[];
  load(): Promise<{ page: PartyPage }>;
}

/** The party sheet's tabs, in order. Their names are under "partyTab". */
export const PAGES: Record<string, Listing> = {
  members: { load: () => import("./members/page") },
  stores: { load: () => import("./stores/page") },
  journey: { rules: ["realistic-travel", "making-camp"], load: () => import("./journey/page") },
  town: { load: () => import("./town/page") },
  business: { rules: ["running-a-business", "henchmen-and-hirelings"], load: () => import("./business/page") },
  downtime: { rules: ["downtime"], load: () => import("./downtime/page") },
};
