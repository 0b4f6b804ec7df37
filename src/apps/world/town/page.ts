import { ICONS, iconPath } from "../../../icons";
import { findActor, itemView } from "../../../referee/actors";
import { start } from "../../../referee/requests";
import { Refusal } from "../../../rules/text";
import { cancelOrder, collectOrder } from "../../../rules/world/market/orders";
import { moveParty, removeSettlement } from "../../../rules/world/market/places";
import { raiseOffer } from "../../../rules/world/market/services";
import { LIFESTYLES, SETTLEMENT_SIZES, settlementOf } from "../../../rules/world/settlement";
import { word } from "../../../words";
import { Prompt } from "../../dialogs/prompt";
import { field, options } from "../../form";
import type { PageClick, PartyPage, PartyView } from "../page";
import { townContext } from "./context";
import { askForService, askToHire, readName } from "./service-dialogs";
import { shopperIn } from "./shopper";
import { askToBuy } from "./trade-dialogs";

async function addSettlement({ actor, party }: PageClick): Promise<unknown> {
  const fields = [
    field("text", "name", "name", "", { wide: true, autofocus: true }),
    field("select", "size", "settlementSize", "smallTown", { options: options(SETTLEMENT_SIZES, "settlementSize") }),
    field("select", "lifestyle", "commonLifestyle", "modest", { options: options(LIFESTYLES, "lifestyle") }),
    { ...field("check", "takesOrders", "takesOrders", false), wide: true },
    { ...field("check", "here", "partyIsHere", !settlementOf(party)), wide: true },
  ];
  const asked = await Prompt.ask({
    title: word("market.addSettlement"),
    submit: word("action.add"),
    sections: [{ fields }],
    read: (entries) => ({
      name: readName(entries),
      here: entries.has("here"),
      system: {
        size: entries.text("size"),
        lifestyle: entries.text("lifestyle"),
        takesOrders: entries.has("takesOrders"),
      },
    }),
  });
  if (!asked) return undefined;
  const { name, system, here } = asked;
  const source = { name, type: "settlement", img: iconPath(ICONS.settlement), system };
  const [made] = await actor.createEmbeddedDocuments("Item", [source as never]);
  return here && made && start(moveParty, { actor: party.id, settlement: made.id });
}

/** Another party's dealings there do not come along. */
async function copySettlement({ actor }: PartyView, dropped: Item.Implementation): Promise<unknown> {
  if (!actor.isOwner) throw new Refusal("gmOnly");
  if (dropped.actor === actor) return undefined;
  const system = { ...itemView(dropped).system, here: false, dealer: "none", finds: [], orders: [], leads: [] };
  return actor.createEmbeddedDocuments("Item", [
    { name: dropped.name, type: "settlement", img: dropped.img, system } as never,
  ]);
}

export const page: PartyPage = {
  context: townContext,
  clicks: {
    add: addSettlement,
    open: ({ item }) => item?.sheet?.render(true),
    move: ({ party, item }) => start(moveParty, { actor: party.id, settlement: item?.id ?? "" }),
    remove: ({ party, item }) => start(removeSettlement, { actor: party.id, settlement: item?.id ?? "" }),
    shop: async (click) => (await import("./shop-window")).ShopWindow.open(shopperIn(click), click.data.key === "sell"),
    service: (click) => askForService(shopperIn(click)),
    activity: ({ acting, data }) => findActor(acting)?.undertake(data.key),
    buy: (click) => askToBuy(shopperIn(click), click.data.ware ?? "", Number(click.data.masterwork)),
    hire: (click) => askToHire(shopperIn(click), click.data.key ?? ""),
    raise: (click) =>
      start(raiseOffer, { ...shopperIn(click), service: click.data.key ?? "", offer: Number(click.data.offer) }),
    collect: (click) =>
      start(collectOrder, { ...shopperIn(click), order: click.data.key ?? "", ware: click.data.ware ?? "" }),
    cancel: (click) => start(cancelOrder, { ...shopperIn(click), order: click.data.key ?? "" }),
  },
  drop: (view, dropped) =>
    dropped.type === "settlement" ? copySettlement(view, dropped as Item.Implementation) : undefined,
};
