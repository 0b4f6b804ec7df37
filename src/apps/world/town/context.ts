import { byName } from "../../../rules/by-name";
import type { Stage } from "../../../rules/engine/play";
import { RARITIES } from "../../../rules/item-basics";
import { itemsOfType } from "../../../rules/items";
import { explained } from "../../../rules/text";
import { placeParts } from "../../../rules/world/market/acquisition";
import type { Find, Order } from "../../../rules/world/market/data";
import { LEAD_RULES } from "../../../rules/world/market/offers";
import { describeOrder } from "../../../rules/world/market/orders";
import { masterworkName } from "../../../rules/world/market/prices";
import { feeOf, nextOffer } from "../../../rules/world/market/services";
import { daysUntil, findsIn, leadsIn, type Town } from "../../../rules/world/market/town";
import { describeCopper } from "../../../rules/world/money";
import { PRICE_PERCENT, settlementOf } from "../../../rules/world/settlement";
import { say, shown, signed, word } from "../../../words";
import type { PartyView } from "../page";
import { stateOf } from "./shop-rows";
import { shopperIn } from "./shopper";

const summaryOf = ({ system }: Town) =>
  `${word(`settlementSize.${system.size}`)} · ${word(`lifestyle.${system.lifestyle}`)}`;

function figuresOf({ rules }: Stage, { system }: Town) {
  const { localMarkets, vendors } = rules.tuning;
  const tile = (key: string, value: string) => ({
    label: word(`market.figure.${key}`),
    value,
    why: word(`market.figureHint.${key}`),
  });
  return [
    tile("people", word(`market.population.${system.size}`)),
    localMarkets && tile("prices", `× ${PRICE_PERCENT[system.lifestyle] / 100}`),
    localMarkets && { label: word("market.figure.dc"), ...shown(explained(placeParts(system)), signed) },
    vendors && system.supply !== "usual" && tile("supply", word(`market.supply.${system.supply}`)),
    vendors && system.underworld !== "none" && tile("underworld", word(`market.underworldShort.${system.underworld}`)),
    rules.active.has("illegal-goods") && tile("protection", String(system.protection)),
  ].filter(Boolean);
}

function findRow(stage: Stage, find: Find) {
  const { id, name, ware, masterwork, outcome, until, offer } = find;
  const fee = (copper: number) => describeCopper(feeOf(stage.rules, { ...find, offer: copper }));
  const raised = nextOffer(find);
  const deal = raised
    ? { press: "raise", label: word("market.raise", { price: fee(raised) }) }
    : outcome !== "missed" && { press: ware ? "buy" : "hire", label: word(ware ? "market.buy" : "market.hire") };
  const state = stateOf({ state: outcome, days: daysUntil(stage, until) });
  return {
    id,
    name: say(masterworkName(name, masterwork)),
    ware,
    masterwork,
    offer,
    deal,
    state,
    note: !ware && word("market.serviceAt", { price: fee(offer) }),
  };
}

function orderRow(stage: Stage, order: Order) {
  const { id, ware, paid, due } = order;
  const days = daysUntil(stage, due);
  const note = word(days > 0 ? "market.orderDue" : "market.orderReady", { price: describeCopper(paid), days });
  return { id, ware, name: say(describeOrder(order)), isReady: days <= 0, note };
}

function hereContext(stage: Stage, town: Town) {
  const { active, tuning } = stage.rules;
  const { orders, dealer, description } = town.system;
  const activities = [
    active.has("buy-magic") && "findSeller",
    active.has("illegal-goods") && (dealer === "none" ? "findDealer" : "meetDealer"),
  ];
  return {
    id: town._id,
    name: town.name,
    summary: summaryOf(town),
    description,
    figures: figuresOf(stage, town),
    checks: tuning.localMarkets,
    finds: findsIn(stage, town)
      .toReversed()
      .map((find) => findRow(stage, find)),
    activities: activities.flatMap((id) => (id ? { id, label: word(`activity.${id}.name`) } : [])),
    leads: leadsIn(stage, town)
      .filter(({ kind }) => active.has(LEAD_RULES[kind]))
      .map(({ kind, terms, until }) => ({
        name: word(`market.channel.${kind}`),
        note: word(`market.lead.${kind}`, {
          terms: kind === "seller" ? word(`craft.rarity.${RARITIES[terms]}`) : terms,
          days: daysUntil(stage, until),
        }),
      })),
    orders: orders.map((order) => orderRow(stage, order)),
  };
}

export function townContext(view: PartyView) {
  const { stage, party } = view;
  const town = settlementOf(party);
  return {
    trades: shopperIn(view).actor !== "",
    here: town && hereContext(stage, town),
    places: itemsOfType(party, "settlement")
      .sort(byName)
      .map((place) => ({
        id: place._id,
        name: place.name,
        summary: summaryOf(place),
        isHere: place === town,
        orders:
          place !== town &&
          place.system.orders.length > 0 &&
          word("market.ordersThere", { count: place.system.orders.length }),
      })),
  };
}
