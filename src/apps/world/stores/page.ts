import { findActor, itemView } from "../../../referee/actors";
import { start } from "../../../referee/requests";
import { isBelonging } from "../../../rules/inventory/bulk";
import type { Denomination } from "../../../rules/inventory/data";
import { Refusal } from "../../../rules/text";
import { fillSkins } from "../../../rules/world/party/stores";
import { requireBelonging, takeIn } from "../../inventory/arranging";
import { saveCoins } from "../../inventory/purse";
import { copyOf } from "../../sheets/copy";
import type { PartyPage, PartyView } from "../page";
import { storesContext } from "./context";
import {
  askForDay,
  askToMoveCoins,
  askToMoveItem,
  askToPutIn,
  askToShare,
  askToStock,
  askToTake,
  whoActs,
} from "./dialogs";

/** A member's gear changes hands. Anything else is copied, which only a GM may do. */
async function receive({ actor, party }: PartyView, dropped: Item.Implementation): Promise<unknown> {
  const [giver, item] = [findActor(dropped.actor?.uuid ?? ""), itemView(dropped)];
  if (giver === actor) return undefined;
  if (giver && isBelonging(item)) return askToMoveItem(party.id, giver.uuid, item, "in");
  if (!actor.isOwner) throw new Refusal("gmOnly");
  const copy = copyOf(dropped);
  return isBelonging(item) ? takeIn(actor, copy as never) : actor.createEmbeddedDocuments("Item", [copy]);
}

export const page: PartyPage = {
  context: storesContext,
  clicks: {
    coinsIn: (view) => askToMoveCoins(view, "in"),
    coinsOut: (view) => askToMoveCoins(view, "out"),
    share: askToShare,
    putIn: askToPutIn,
    take: (click) => askToTake(click, requireBelonging(click.actor, click.item?.id)),
    stock: askToStock,
    day: askForDay,
    fill: (view) => start(fillSkins, whoActs(view)),
    open: ({ item }) => item?.sheet?.render(true),
    discard: ({ item }) => item?.deleteDialog(),
  },
  saveField({ actor }, { dataset: { coin }, value }) {
    return coin ? saveCoins(actor, coin as Denomination, value) : undefined;
  },
  drop(view, dropped) {
    const isOurs = dropped instanceof Item && (dropped.type === "mount" || isBelonging(itemView(dropped)));
    return isOurs ? receive(view, dropped) : undefined;
  },
};
