import { activeRules } from "../../../active-rules";
import { inGold } from "../../../rules/inventory/coins";
import type { AnyItem } from "../../../rules/items";
import { hasPrice, type Listing, listingOf, lotOf } from "../../../rules/world/market/prices";
import { GP, isInSilver, type Outlay, priceOf, SP } from "../../../rules/world/money";
import { word } from "../../../words";
import type { Section } from "../../dialogs/prompt";
import { type Field, field } from "../../form";
import { sayCopper } from "../../money";

/** A price from the books, as this table pays it. */
export function shownPrice(copper: number, outlay: Outlay = "goods"): string {
  return sayCopper(priceOf(activeRules(), copper, outlay));
}

/** One piece's price in gold at this table, not rounded, for a list that knows only an item's price and rarity. */
export function goldAtTable(gold: number, rarity = "mundane"): number {
  return isInSilver(activeRules(), rarity === "mundane" ? "goods" : "magic") ? gold / (GP / SP) : gold;
}

function priceTag({ copper, outlay }: Listing, count = 1): string {
  const price = shownPrice(copper * count, outlay);
  return count > 1 ? word("market.perLot", { price, count }) : price;
}

/** Undefined where the stored price is what is paid. */
function tablePrice(item: AnyItem): string | undefined {
  const rules = activeRules();
  const gold = item.type === "artillery" ? item.system.cost : hasPrice(item) ? inGold(item.system.price) : 0;
  const listing: Listing = hasPrice(item) ? listingOf(rules, item) : { copper: gold * GP, outlay: "goods" };
  const count = lotOf(item);
  const isStored = priceOf(rules, listing.copper * count, listing.outlay) === Math.round(gold * GP * count);
  return isStored ? undefined : priceTag(listing, count);
}

/** The table's price stands in for the stored one on a sheet that is only read, and else goes below it. */
export function withTablePrice(item: AnyItem, sections: Section[], isRead: boolean): Section[] {
  const price = tablePrice(item);
  if (!price) return sections;
  const isPrice = ({ name }: Field) => /^system\.(price\.|cost$)/.test(name);
  const priced = (fields: Field[]) =>
    isRead
      ? [field("text", "price", "price", price), ...fields.filter((other) => !isPrice(other))]
      : [...fields, field("lines", "price", "price", [word("market.atThisTable", { price })])];
  return sections.map((section) =>
    section.fields.some(isPrice) ? { ...section, fields: priced(section.fields) } : section,
  );
}
