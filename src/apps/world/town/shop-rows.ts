import type { Stage } from "../../../rules/engine/play";
import { changed } from "../../../rules/inventory/arrangement";
import type { Shelved } from "../../../rules/search";
import type { Phrase } from "../../../rules/text";
import { isOneOf } from "../../../rules/vocabulary";
import { SNAGS } from "../../../rules/world/market/data";
import { costOf, type Offer, offersFor, type Standing, standingOf } from "../../../rules/world/market/offers";
import { isMagical, listingOf, lotOf, masterworkName, rarityOf, type Ware } from "../../../rules/world/market/prices";
import { bidFor, countHeld, proceedsOf } from "../../../rules/world/market/selling";
import type { Town } from "../../../rules/world/market/town";
import { describeCopper, isInSilver } from "../../../rules/world/money";
import { say, shown, word } from "../../../words";
import { sayCopper } from "../../money";

export function stateOf({ state, days }: Omit<Standing, "dc">) {
  const isSnag = isOneOf(SNAGS, state);
  const tone = isSnag
    ? "snag"
    : state === "found" || state === "always"
      ? "good"
      : state === "missed"
        ? "bad"
        : "plain";
  return {
    tone,
    label: word(`market.state.${state}`, { days }),
    hint: word(`market.stateHint.${isSnag ? "snag" : state}`, { days }),
  };
}

const sentence = (why: Phrase) => word("market.barredBecause", { why });
const noteOf = ({ item, kind }: Shelved<Ware>) =>
  isMagical(item) ? `${kind} · ${word(`craft.rarity.${rarityOf(item)}`)}` : kind;

function priceWorking(
  { rules }: Stage,
  { listing, factors }: Pick<Offer, "listing" | "factors">,
  count: number,
): string {
  const listed = describeCopper(Math.max(1, Math.round(listing.copper * count)));
  return [
    word(listing.outlay === "masterwork" ? "market.listedMasterwork" : "market.listed", { price: listed }),
    ...factors.map(({ label, percent }) => `${say(label)} × ${percent / 100}`),
    ...(isInSilver(rules, listing.outlay) ? [`${word("rule.silver-standard.name")} × 0.1`] : []),
  ].join("\n");
}

/** An item as it stands here, or in the wilds by the books. Undefined for one that nobody puts a price on. */
export function appraise(stage: Stage, town: Town | undefined, entry: Shelved<Ware>, masterwork: number) {
  const item = masterwork > 0 ? changed(entry.item, { masterwork }) : entry.item;
  const standing = town && standingOf(stage, town, item);
  const offers = town ? offersFor(stage, town, item, standing) : [];
  const open = offers.find(({ barred }) => !barred);
  const terms = offers[0] ?? { listing: listingOf(stage.rules, item), factors: [] };
  if (terms.listing.copper === 0) return undefined;
  const count = lotOf(item);
  return { entry, masterwork, standing, offers, open, terms, count, copper: costOf(stage.rules, terms, count) };
}
export type Appraisal = NonNullable<ReturnType<typeof appraise>>;

export const isOutOfReach = ({ standing, open }: Appraisal) => standing?.state === "never" && !open;

export function buyRow(stage: Stage, { entry, masterwork, standing, offers, open, terms, count, copper }: Appraisal) {
  const price = sayCopper(copper);
  const asks = standing?.state === "unchecked";
  const barred = open || asks ? undefined : offers.findLast((offer) => offer.barred)?.barred;
  const label = !open || open.channel === "open" ? "market.buy" : `market.buyFrom.${open.channel}`;
  return {
    uuid: entry.uuid,
    img: entry.img,
    name: say(masterworkName(entry.name, masterwork)),
    note: noteOf(entry),
    price: {
      value: price,
      count: count > 1 && word("market.forSoMany", { count }),
      why: priceWorking(stage, terms, count),
    },
    dc: standing?.dc && shown(standing.dc, (total) => String(total).replace("-", "−")),
    state: standing && standing.state !== "unpriced" && stateOf(standing),
    asks,
    deal: (open || barred) && {
      action: "buy",
      label: word(label),
      isUsual: open?.channel === "open",
      barred: barred && sentence(barred),
    },
  };
}

export function sellRow({ rules }: Stage, town: Town, entry: Shelved<Ware>, from: string) {
  const bid = bidFor(rules, town.system, entry.item);
  const count = countHeld(entry.item);
  const basis = word(`market.resale.${bid.basis}`);
  const place = from === "own" && "equipped" in entry.item.system && entry.item.system.equipped ? "equipped" : from;
  const value = bid.barred ? "–" : sayCopper(proceedsOf(rules, bid, count));
  return {
    uuid: entry.uuid,
    id: entry.item._id,
    from,
    img: entry.img,
    name: say(masterworkName(entry.name, "masterwork" in entry.item.system ? entry.item.system.masterwork : 0)),
    note: `${word(`market.from.${place}`)} · ${noteOf(entry)}`,
    price: { value, count: count > 1 && word("market.forSoMany", { count }), why: basis },
    state: { tone: "plain", label: bid.barred ? sentence(bid.barred) : basis },
    deal: { action: "sell", label: word("market.sell"), barred: bid.barred && sentence(bid.barred) },
  };
}
