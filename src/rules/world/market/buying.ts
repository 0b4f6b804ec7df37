import * as v from "valibot";
import { DAY } from "../../core/clock";
import { defineAction, flag, MAX_AMOUNT, reference, wholeNumber } from "../../engine/action";
import type { Library } from "../../engine/library";
import type { Play } from "../../engine/play";
import { spendersOf } from "../../inventory/charges";
import { describeLot, hasCharges } from "../../inventory/transfer";
import { type AnyItem, isGear } from "../../items";
import { requireRule } from "../../require-rule";
import { Refusal, t } from "../../text";
import { describeCopper, pay, requireFunds } from "../money";
import type { Order } from "./data";
import { deliver, isApart, takerOf } from "./delivery";
import { haggle } from "./haggling";
import { CHANNELS, costOf, findId, type Offer, offersFor, standingOf, wareOf } from "./offers";
import { MAX_MASTERWORK, masterworkName, type Ware } from "./prices";
import { buyingItems } from "./rules";
import { askAround, payerOf, purseEntries, type Visit, visitEntries, visitOf } from "./town";

const MAX_APART = 20;
const MAX_ORDERS = 50;

const wareEntries = { ware: reference, masterwork: v.optional(wholeNumber(0, MAX_MASTERWORK), 0) };

/** What the referee reads for itself: the item, and the powers that spend its charges. */
interface Source {
  source?: AnyItem;
  powers?: AnyItem[];
}

export async function lookUp(ware: string, library: Library): Promise<Source> {
  const source = await library.item(ware);
  const isCharged = source && isGear(source) && hasCharges(source);
  return { source, powers: isCharged ? spendersOf(source, await library.all(["spell", "feature"])) : [] };
}

export const sourceOf = (input: object): Source => input;

export const seekWare = defineAction({
  kind: "seekWare",
  askedBy: "owner",
  icon: "market",
  schema: v.object({ ...visitEntries, ...wareEntries }),
  resolve: async ({ ware }, library) => ({ source: await library.item(ware) }),
  title: () => t("step.seekWare"),
  run(play, input) {
    requireRule(play.rules, buyingItems);
    const { ware, masterwork } = input;
    const visit = visitOf(play.stage, input);
    const item = wareOf(play.rules, sourceOf(input).source, masterwork);
    const name = masterworkName(item.name, masterwork);
    const { state, dc, days } = standingOf(play.stage, visit.town, item);
    if (state !== "unchecked" || !dc) {
      const isBarred = ["unpriced", "never", "missed"].includes(state);
      throw new Refusal("marketBarred", { name, why: t(`market.barred.${isBarred ? state : "forSale"}`, { days }) });
    }
    askAround(play, visit, {
      id: findId(item),
      name: item.name,
      ware,
      masterwork,
      dc: dc.total,
      offer: 0,
      magical: false,
    });
  },
});

function requireOffer(play: Play, { town }: Visit, item: Ware, channel: string, quantity: number): Offer {
  const offers = offersFor(play.stage, town, item);
  const offer = offers.find((other) => other.channel === channel);
  const why = offer ? offer.barred : t(offers.length > 0 ? "market.barred.noChannel" : "market.barred.unpriced");
  if (!offer || why) throw new Refusal("marketBarred", { name: item.name, why: why ?? "" });
  const most = channel === "seller" ? 1 : isApart(item) ? MAX_APART : MAX_AMOUNT;
  if (quantity > most) throw new Refusal("marketTooMany", { name: item.name, most });
  if (channel === "order" && town.system.orders.length >= MAX_ORDERS)
    throw new Refusal("marketTooManyOrders", { most: MAX_ORDERS });
  return offer;
}

function useLead(play: Play, { party, town }: Visit, { lead }: Offer): void {
  if (!lead) return;
  const leads = town.system.leads.filter(({ id }) => id !== lead.id);
  const isRegular = lead.kind === "dealer" && town.system.dealer === "found";
  play.patchItem(party, town._id, { leads, ...(isRegular && { dealer: "known" }) }, "spent");
}

export const buyWare = defineAction({
  kind: "buyWare",
  askedBy: "owner",
  icon: "market",
  schema: v.object({
    ...visitEntries,
    ...wareEntries,
    ...purseEntries,
    quantity: v.optional(wholeNumber(1, MAX_AMOUNT), 1),
    channel: v.optional(v.picklist(CHANNELS), "open"),
    to: v.optional(reference),
    haggles: flag,
    /** The total that the user saw. It is only compared, never paid. */
    quoted: v.optional(v.number()),
  }),
  resolve: ({ ware }, library) => lookUp(ware, library),
  title: ({ channel }) => t(channel === "order" ? "market.ordering" : "step.buyWare"),
  run(play, input) {
    const { ware, masterwork, quantity, channel, quoted } = input;
    const { source, powers } = sourceOf(input);
    const visit = visitOf(play.stage, input);
    const { member, party, town } = visit;
    const item = wareOf(play.rules, source, masterwork);
    const offer = requireOffer(play, visit, item, channel, quantity);
    const [payer, taker] = [payerOf(visit, input), takerOf(play, visit, item, input.to)];
    const asked = costOf(play.rules, offer, quantity);
    if (quoted !== undefined && quoted !== asked)
      throw new Refusal("marketPriceChanged", { price: describeCopper(asked) });
    requireFunds([payer], asked);
    const percent = input.haggles ? haggle(play, member, offer) : 0;
    const paid = asked - Math.floor((asked * percent) / 100);
    pay(play, payer, paid, "bought");
    useLead(play, visit, offer);

    const name = masterworkName(item.name, masterwork);
    const said = {
      what: describeLot(name, quantity),
      price: describeCopper(paid),
      town: town.name,
      days: offer.days ?? 0,
    };
    play.log?.say(payer, t(`market.paid.${channel}`, said));
    if (offer.days) {
      const due = play.stage.now + offer.days * DAY;
      const order: Order = {
        id: play.stage.newId(),
        name: item.name,
        ware,
        masterwork,
        quantity,
        paid,
        payer: payer.id,
        due,
      };
      return play.patchItem(party, town._id, { orders: [...town.system.orders, order] }, "bought");
    }
    deliver(play, taker, item, quantity, powers);
    if (taker !== payer) play.log?.say(taker, t("goods.given", said));
  },
});
