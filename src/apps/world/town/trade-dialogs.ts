import { itemView } from "../../../referee/actors";
import { MAX_AMOUNT } from "../../../rules/engine/action";
import { isGear } from "../../../rules/items";
import { Refusal, t } from "../../../rules/text";
import { livingMembers } from "../../../rules/world/company";
import { buyWare } from "../../../rules/world/market/buying";
import type { Haggling } from "../../../rules/world/market/haggling";
import { costOf, isWare, type Offer, offersFor, wareOf } from "../../../rules/world/market/offers";
import { isTreasure, masterworkName } from "../../../rules/world/market/prices";
import { bidFor, countHeld, proceedsOf, sellWare, TREASURE_SORTS } from "../../../rules/world/market/selling";
import { describeCopper } from "../../../rules/world/money";
import { word } from "../../../words";
import { itemAt } from "../../browse/shelf";
import { askAndStart } from "../../dialogs/ask-and-start";
import { type Entries, field, options, optionsByName, readNumber } from "../../form";
import { countField } from "../../inventory/count-field";
import { purseField, readPurse, type Shopper, visitNow } from "./shopper";

const readQuantity = (entries: Entries, max: number) =>
  entries.has("quantity") ? readNumber(entries.text("quantity"), word("field.quantity"), { min: 1, max }) : 1;

const haggleField = (dc: number | undefined) => (dc ? [field("check", "haggles", "haggles", false)] : []);
const haggleLine = ({ haggleDc: dc, hagglesThrice }: Haggling, entries: Entries) =>
  entries.has("haggles") && dc ? [word(hagglesThrice ? "market.haggleThrice" : "market.haggleDc", { dc })] : [];

export async function askToBuy(shopper: Shopper, ware: string, masterwork: number): Promise<unknown> {
  const document = await itemAt(ware);
  const visit = visitNow(shopper);
  const { stage, member, party, town } = visit;
  const item = wareOf(stage.rules, document && itemView(document), masterwork);
  const name = masterworkName(item.name, masterwork);
  const all = offersFor(stage, town, item);
  const offers = all.filter(({ barred }) => !barred);
  const [first] = offers;
  if (!first) throw new Refusal("marketBarred", { name, why: all[0]?.barred ?? t("market.barred.unpriced") });

  const usual = first.channel === "seller" ? 1 : Math.max(1, countHeld(item));
  const offerIn = (entries?: Entries): Offer =>
    offers.find(({ channel }) => channel === entries?.text("channel")) ?? first;
  const channels = options(
    offers.map(({ channel }) => channel),
    "market.channel",
  );
  const takers = [...optionsByName(livingMembers(stage, party)), { value: party.id, label: word("market.stores") }];
  return askAndStart(buyWare, {
    title: word("market.buyTitle", { name }),
    submit: word("market.pay"),
    sections(entries) {
      const { days, haggleDc } = offerIn(entries);
      const fields = [
        field("number", "quantity", "quantity", usual, { autofocus: true }),
        ...(isGear(item) && !days ? [field("select", "to", "goesTo", member.id, { options: takers })] : []),
        ...haggleField(member === party ? undefined : haggleDc),
        ...(offers.length > 1 || first.channel !== "open"
          ? [field("select", "channel", "boughtFrom", first.channel, { options: channels, wide: true })]
          : []),
        purseField(visit, costOf(stage.rules, first, usual)),
      ];
      return [{ fields }];
    },
    preview(entries) {
      const offer = offerIn(entries);
      const price = describeCopper(costOf(stage.rules, offer, readQuantity(entries, MAX_AMOUNT)));
      const wait = offer.days ? [word("market.readyIn", { days: offer.days })] : [];
      return [word("market.total", { price }), ...wait, ...haggleLine(offer, entries)];
    },
    read(entries) {
      const [offer, quantity] = [offerIn(entries), readQuantity(entries, MAX_AMOUNT)];
      return {
        ...shopper,
        ...readPurse(shopper, entries),
        ware,
        masterwork,
        quantity,
        channel: offer.channel,
        to: entries.text("to") || undefined,
        haggles: entries.has("haggles"),
        quoted: costOf(stage.rules, offer, quantity),
      };
    },
  });
}

export async function askToSell(shopper: Shopper, from: "own" | "stores", id: string): Promise<unknown> {
  const { stage, member, party, town } = visitNow(shopper);
  const item = (from === "own" ? member : party).items.find(({ _id }) => _id === id);
  if (!item || !isWare(item)) throw new Refusal("goneAlready");
  const stack = countHeld(item);
  const sortIn = (entries?: Entries) => entries?.oneOf("sort", TREASURE_SORTS);
  const bidIn = (entries?: Entries) => bidFor(stage.rules, town.system, item, sortIn(entries));
  const sorts = isTreasure(item) && stage.rules.tuning.vendors ? options(TREASURE_SORTS, "market.resale") : undefined;
  return askAndStart(sellWare, {
    title: word("market.sellTitle", { name: item.name }),
    submit: word("market.sell"),
    sections: (entries) => [
      {
        fields: [
          ...(isGear(item) ? countField(item) : []),
          ...(sorts ? [field("select", "sort", "treasureSort", "", { options: sorts, wide: true })] : []),
          ...haggleField(member === party ? undefined : bidIn(entries).haggleDc),
        ],
      },
    ],
    preview(entries) {
      const bid = bidIn(entries);
      const price = describeCopper(proceedsOf(stage.rules, bid, readQuantity(entries, stack)));
      return [word(`market.resale.${bid.basis}`), word("market.total", { price }), ...haggleLine(bid, entries)];
    },
    read(entries) {
      const quantity = readQuantity(entries, stack);
      return {
        ...shopper,
        from,
        item: id,
        quantity,
        stack,
        sort: sortIn(entries),
        haggles: entries.has("haggles"),
      };
    },
  });
}
