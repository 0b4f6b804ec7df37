import * as v from "valibot";
import { defineAction, flag, MAX_AMOUNT, reference, wholeNumber } from "../../engine/action";
import { MAX_EXHAUSTION } from "../../engine/changes";
import { contentsOf } from "../../inventory/arrangement";
import { describeLot, sendOff } from "../../inventory/transfer";
import { isGear } from "../../items";
import { isRuined } from "../../modules/degradation/levels";
import type { Ruleset } from "../../ruleset";
import { type Phrase, Refusal, t } from "../../text";
import { describeCopper, earn, GP, isInSilver, priceOf, SP } from "../money";
import type { SettlementData } from "../settlement";
import { type Haggling, haggle } from "./haggling";
import { EVERYDAY, localFactors, scaled, vendorsLimit } from "./local-price";
import { isWare } from "./offers";
import { isTreasure, type Listing, listingOf, type Ware } from "./prices";
import { visitEntries, visitOf } from "./town";

/** What vendors pay for treasure, in percent. The seller says which sort it is, and the card repeats it. */
const TREASURE = {
  tradeGoods: { percent: 100 },
  gems: { percent: 95, haggleDc: 10 },
  art: { percent: 70, haggleDc: 15, hagglesThrice: true },
  alliedCoin: { percent: 100 },
  neutralCoin: { percent: 90 },
  hostileCoin: { percent: 80 },
};
export const TREASURE_SORTS = Object.keys(TREASURE) as (keyof typeof TREASURE)[];
type TreasureSort = keyof typeof TREASURE;

/** What a trader would give. `basis` names it, under "market.resale". */
export interface Bid extends Haggling {
  listing: Listing;
  basis: string;
  percent: number;
  barred?: Phrase;
}

function conditionOf({ type, system }: Ware): "broken" | "damaged" | "sound" {
  if (type === "weapon") return isRuined(system) ? "broken" : system.degradation > 0 ? "damaged" : "sound";
  if (type === "kit") return system.uses < system.maxUses ? "damaged" : "sound";
  if (type !== "armor") return "broken" in system && system.broken ? "damaged" : "sound";
  if (system.upkeep === "broken") return "broken";
  return system.sundered || system.wear > 0 || system.upkeep !== "sound" ? "damaged" : "sound";
}

function termsFor(rules: Ruleset, place: SettlementData, item: Ware, { copper, outlay }: Listing, sort: TreasureSort) {
  const { vendors } = rules.tuning;
  const condition = conditionOf(item);
  if (isTreasure(item)) return vendors ? { basis: sort, ...TREASURE[sort] } : { basis: "treasure", percent: 100 };
  if (outlay === "masterwork") return { basis: "masterwork", percent: 80 };
  const limit = condition === "broken" ? EVERYDAY : vendorsLimit(place);
  const most = describeCopper(priceOf(rules, limit, outlay));
  const barred = vendors && outlay === "goods" && copper > limit ? t("market.barred.overLimit", { most }) : undefined;
  if (condition === "broken") return { basis: condition, percent: 10, barred };
  if (!vendors) return { basis: "used", percent: 100 / 3 };
  return { basis: condition, percent: condition === "sound" ? 50 : 25, haggleDc: copper > EVERYDAY ? 10 : 5, barred };
}

/** It goes by the list price or the price here, whichever is less, so that nothing can be sold back at a profit. */
export function bidFor(rules: Ruleset, place: SettlementData, item: Ware, sort: TreasureSort = "tradeGoods"): Bid {
  const listed = listingOf(rules, item);
  const here = isTreasure(item) ? listed.copper : scaled(listed.copper, localFactors(rules, place, listed));
  const bid = {
    listing: { ...listed, copper: Math.min(listed.copper, here) },
    ...termsFor(rules, place, item, listed, sort),
  };
  const isDead = "exhaustion" in item.system && Number(item.system.exhaustion) >= MAX_EXHAUSTION;
  return listed.copper === 0 || isDead ? { ...bid, barred: t("market.barred.unpriced") } : bid;
}

/** A third and a tenth are not exact in binary, and must not cost a coin. */
const HAIR = 1e-6;

/** Rounded down once, for the whole lot. */
export function proceedsOf(rules: Ruleset, { listing, percent }: Bid, quantity: number, haggled = 0): number {
  const copper = (listing.copper * quantity * (percent + haggled)) / 100;
  return Math.floor(copper / (isInSilver(rules, listing.outlay) ? GP / SP : 1) + HAIR);
}

export const countHeld = (item: Ware): number => (isGear(item) ? item.system.quantity : 1);

/** The money goes to whoever owned the thing: the member, or for the stores the common purse. */
export const sellWare = defineAction({
  kind: "sellWare",
  askedBy: "owner",
  icon: "coins",
  schema: v.object({
    ...visitEntries,
    from: v.optional(v.picklist(["own", "stores"]), "own"),
    item: reference,
    quantity: v.optional(wholeNumber(1, MAX_AMOUNT), 1),
    /** How many the user saw in the stack. */
    stack: v.optional(v.number()),
    sort: v.optional(v.picklist(TREASURE_SORTS), "tradeGoods"),
    haggles: flag,
  }),
  title: () => t("step.sellWare"),
  run(play, input) {
    const { quantity, stack } = input;
    const { member, party, town } = visitOf(play.stage, input);
    const owner = input.from === "stores" ? party : member;
    const item = owner.items.find(({ _id }) => _id === input.item);
    if (!item || !isWare(item)) throw new Refusal("goneAlready");
    const { name } = item;
    const count = countHeld(item);
    if (quantity > count || (stack ?? count) !== count) throw new Refusal("tooFew", { item: name, count });
    if (isGear(item) && contentsOf(owner, item).length > 0) throw new Refusal("marketNotEmpty", { name });
    const bid = bidFor(play.rules, town.system, item, input.sort);
    const why = bid.barred ?? (proceedsOf(play.rules, bid, quantity) === 0 && t("market.barred.worthless"));
    if (why) throw new Refusal("marketBarred", { name, why });

    const copper = proceedsOf(play.rules, bid, quantity, input.haggles ? haggle(play, member, bid) : 0);
    if (isGear(item)) sendOff(play, owner, item, quantity, "sold");
    else play.remove(owner, "items", item, "sold");
    earn(play, owner, copper, "sold");
    const said = { what: describeLot(name, quantity), price: describeCopper(copper), town: town.name };
    play.log?.say(owner, t("market.sold", said), undefined, { detail: t(`market.resale.${bid.basis}`) });
  },
});
