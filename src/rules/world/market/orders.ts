import * as v from "valibot";
import { defineAction, reference } from "../../engine/action";
import type { Play } from "../../engine/play";
import { changed } from "../../inventory/arrangement";
import { describeLot } from "../../inventory/transfer";
import { Refusal, type Text, t } from "../../text";
import { describeCopper, earn } from "../money";
import { lookUp, sourceOf } from "./buying";
import type { Order } from "./data";
import { deliver, takerOf } from "./delivery";
import { wareOf } from "./offers";
import { masterworkName } from "./prices";
import { daysUntil, type Visit, visitEntries, visitOf } from "./town";

export const describeOrder = ({ name, masterwork, quantity }: Order): Text =>
  describeLot(masterworkName(name, masterwork), quantity);

function closeOrder(play: Play, { party, town }: Visit, id: string): Order {
  const order = town.system.orders.find((other) => other.id === id);
  if (!order) throw new Refusal("marketNoOrder");
  play.patchItem(party, town._id, { orders: town.system.orders.filter((other) => other !== order) }, "bought");
  return order;
}

export const collectOrder = defineAction({
  kind: "collectOrder",
  askedBy: "owner",
  icon: "market",
  schema: v.object({ ...visitEntries, order: reference, ware: reference, to: v.optional(reference) }),
  resolve: ({ ware }, library) => lookUp(ware, library),
  title: () => t("step.collectOrder"),
  run(play, input) {
    const visit = visitOf(play.stage, input);
    const order = closeOrder(play, visit, input.order);
    const { name, ware, masterwork, quantity, due } = order;
    if (ware !== input.ware) throw new Refusal("marketNoOrder");
    if (due > play.stage.now) throw new Refusal("marketNotReady", { name, days: daysUntil(play.stage, due) });
    const { source, powers } = sourceOf(input);
    // What was paid for is delivered, whatever rules are on by now.
    const plain = wareOf(play.rules, source);
    const item = masterwork > 0 ? changed(plain, { masterwork }) : plain;
    const taker = takerOf(play, visit, item, input.to);
    deliver(play, taker, item, quantity, powers);
    play.log?.say(taker, t("goods.given", { what: describeOrder(order) }), "good");
  },
});

export const cancelOrder = defineAction({
  kind: "cancelOrder",
  askedBy: "gm",
  icon: "market",
  schema: v.object({ ...visitEntries, order: reference }),
  title: () => t("step.cancelOrder"),
  run(play, input) {
    const visit = visitOf(play.stage, input);
    const order = closeOrder(play, visit, input.order);
    const { paid, payer } = order;
    const refunded = play.stage.find(payer) ?? visit.party;
    earn(play, refunded, paid, "earned");
    play.log?.say(refunded, t("market.refunded", { what: describeOrder(order), price: describeCopper(paid) }));
  },
});
