import { itemKey } from "../../catalog";
import { WEEK_DAYS } from "../../core/clock";
import type { Stage } from "../../engine/play";
import { changed } from "../../inventory/arrangement";
import { isBelonging } from "../../inventory/bulk";
import { RARITIES } from "../../item-basics";
import { type AnyItem, isGear } from "../../items";
import type { Ruleset } from "../../ruleset";
import { type Explained, type Phrase, Refusal, t } from "../../text";
import { describeCopper, GP, priceOf } from "../money";
import { ALWAYS_DC, acquisitionDc, NEVER_DC } from "./acquisition";
import type { Find, Lead } from "./data";
import { type Factor, localFactors, scaled, vendorsLimit } from "./local-price";
import {
  canBeMasterwork,
  hasPrice,
  isMagical,
  isTreasure,
  type Listing,
  listingOf,
  rarityOf,
  type Ware,
} from "./prices";
import { daysUntil, findsIn, leadsIn, type Town } from "./town";

export const CHANNELS = ["open", "order", "grey", "black", "seller", "dealer"] as const;
export type Channel = (typeof CHANNELS)[number];

const OPEN_HAGGLE_DC = 15;
const BACK_ROOMS = {
  grey: { percent: 150, limit: 2000 * GP, haggleDc: 17, within: ["grey", "black"] },
  black: { percent: 200, limit: 8000 * GP, haggleDc: 20, within: ["black"] },
};

/** Nobody deals in potions that bend the mind. */
const NEVER_STOCKED = ["philter-of-love"];

/** Claws cannot change hands, and shops buy treasure but do not stock it. */
export const isWare = (item: AnyItem): item is Ware => hasPrice(item) && (!isGear(item) || isBelonging(item));
export const isStocked = (item: AnyItem): item is Ware =>
  isWare(item) && !isTreasure(item) && !NEVER_STOCKED.includes(itemKey(item));

export function wareOf(rules: Ruleset, item: AnyItem | undefined, masterwork = 0): Ware {
  if (!item || !isStocked(item)) throw new Refusal("marketNoSuchWare");
  if (masterwork === 0) return item;
  if (!canBeMasterwork(rules, item)) throw new Refusal("marketNoMasterwork", { name: item.name });
  return changed(item, { masterwork });
}

export function findId(item: Ware): string {
  return `${item.type} ${itemKey(item)} ${"masterwork" in item.system ? item.system.masterwork : 0}`;
}

/** How an item stands on the open market. */
export interface Standing {
  state: "unpriced" | "always" | "never" | "unchecked" | Find["outcome"];
  dc?: Explained;
  /** Until a check's result lapses. */
  days: number;
}

export function standingOf(stage: Stage, town: Town, item: Ware): Standing {
  const { rules } = stage;
  const listing = listingOf(rules, item);
  if (listing.copper === 0) return { state: "unpriced", days: 0 };
  const price = scaled(listing.copper, localFactors(rules, town.system, listing));
  const dc = rules.tuning.localMarkets ? acquisitionDc(town.system, price) : undefined;
  const isBespoke =
    listing.outlay === "masterwork" || (listing.outlay === "goods" && listing.copper > vendorsLimit(town.system));
  if ((rules.tuning.vendors && isBespoke) || (dc && dc.total >= NEVER_DC)) return { state: "never", dc, days: 0 };
  if (!dc || dc.total <= ALWAYS_DC) return { state: "always", dc, days: 0 };
  const id = findId(item);
  const find = findsIn(stage, town).find((other) => other.id === id);
  return { state: find?.outcome ?? "unchecked", dc, days: find ? daysUntil(stage, find.until) : 0 };
}

/** One way to come by an item. */
export interface Offer {
  channel: Channel;
  listing: Listing;
  factors: Factor[];
  barred?: Phrase;
  haggleDc?: number;
  /** Until an order is ready. */
  days?: number;
  /** The sale uses this up. */
  lead?: Lead;
}

type Terms = Omit<Offer, "channel" | "listing" | "factors"> & { percent?: number };

function openTerms({ rules }: Stage, town: Town, { state, days, dc }: Standing): [Channel, Terms][] {
  const haggleDc = rules.tuning.vendors ? OPEN_HAGGLE_DC : undefined;
  const isBarred = ["never", "unchecked", "missed"].includes(state);
  const open: [Channel, Terms] = [
    "open",
    { haggleDc, barred: isBarred ? t(`market.barred.${state}`, { days }) : undefined },
  ];
  if (state !== "never") return [open];
  const wait = WEEK_DAYS * Math.max(1, (dc?.total ?? 0) - NEVER_DC + 1);
  return [
    open,
    ["order", { haggleDc, days: wait, barred: town.system.takesOrders ? undefined : t("market.barred.noOrders") }],
  ];
}

function backRoomTerms({ rules }: Stage, town: Town, { copper, outlay }: Listing): [Channel, Terms][] {
  return Object.entries(BACK_ROOMS)
    .filter(([, { within }]) => rules.tuning.vendors && within.includes(town.system.underworld))
    .map(([channel, { percent, limit, haggleDc }]) => {
      const most = describeCopper(priceOf(rules, limit, outlay));
      return [
        channel as Channel,
        { percent, haggleDc, barred: copper > limit ? t("market.barred.overLimit", { most }) : undefined },
      ];
    });
}

export const LEAD_RULES = { seller: "buy-magic", dealer: "illegal-goods" };

/** The least of those that will do, which for a seller spares the better ones and for a dealer is the cheapest. */
function leadFor(stage: Stage, town: Town, kind: Lead["kind"], least = 0): Lead | undefined {
  const leads = stage.rules.active.has(LEAD_RULES[kind]) ? leadsIn(stage, town) : [];
  return leads.filter((lead) => lead.kind === kind && lead.terms >= least).sort((a, b) => a.terms - b.terms)[0];
}

/** Every way that this settlement has, those that are barred among them. */
export function offersFor(stage: Stage, town: Town, item: Ware, standing = standingOf(stage, town, item)): Offer[] {
  const { rules } = stage;
  const listing = listingOf(rules, item);
  const local = localFactors(rules, town.system, listing);
  const dealer = leadFor(stage, town, "dealer");
  const terms = listing.copper > 0 ? [...openTerms(stage, town, standing), ...backRoomTerms(stage, town, listing)] : [];
  if (dealer && listing.copper > 0) terms.push(["dealer", { percent: dealer.terms, lead: dealer }]);
  const offers = terms.map(([channel, { percent = 100, ...rest }]): Offer => {
    const markup = percent === 100 ? [] : [{ label: t(`market.channel.${channel}`), percent }];
    return { channel, listing, factors: [...local, ...markup], ...rest };
  });
  const lead = isMagical(item) ? leadFor(stage, town, "seller", RARITIES.indexOf(rarityOf(item))) : undefined;
  const asked = listingOf(rules, item, true);
  return lead && asked.copper > 0 ? [...offers, { channel: "seller", listing: asked, factors: [], lead }] : offers;
}

/** Rounded once, for the whole lot. */
export function costOf(
  rules: Ruleset,
  { listing, factors }: Pick<Offer, "listing" | "factors">,
  quantity: number,
): number {
  return priceOf(rules, scaled(listing.copper * quantity, factors), listing.outlay);
}
