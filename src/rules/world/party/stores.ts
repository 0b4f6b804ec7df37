import * as v from "valibot";
import { why } from "../../core/moves";
import type { Creature } from "../../creature";
import { defineAction, reference, references, wholeNumber } from "../../engine/action";
import { isBelonging } from "../../inventory/bulk";
import { coinsSchema, countOf } from "../../inventory/coins";
import { describeLot, gatherLots, type Lots, lotsSchema, moveCoins, moveItems } from "../../inventory/transfer";
import { totalOf } from "../../numbers";
import { Refusal, t } from "../../text";
import { actingFor, requireParty } from "../company";
import { heldBy } from "../money";
import { settlementOf } from "../settlement";
import { PROVISIONS, type ProvisionKey } from "./provisions";
import { addProvision, fillWaterskins } from "./supplies";

export const MOST_STOCKED = 1000;
export const STOCK_KINDS = [...(Object.keys(PROVISIONS) as ProvisionKey[]), "blood"] as const;

const who = { actor: reference, party: reference };
/** What `tallyOf` came to when the user chose. */
const seen = v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER));

/** How many there are of the items named, or with none named the copper in the purse. */
export function tallyOf(owner: Creature, lots: Lots = []): number {
  const named = owner.items.filter(isBelonging).filter(({ _id }) => lots.some(({ id }) => id === _id));
  return lots.length > 0 ? totalOf(named, ({ system }) => system.quantity) : heldBy(owner);
}

function requireAsSeen(owner: Creature, tally: number | undefined, lots?: Lots): void {
  if (tally !== undefined && tally !== tallyOf(owner, lots)) throw new Refusal("storesChanged", { name: owner.name });
}

function transfer(kind: "putInStores" | "takeFromStores") {
  const title = t(`step.${kind}`);
  return defineAction({
    kind,
    askedBy: "owner",
    icon: "supplies",
    schema: v.object({ ...who, items: lotsSchema, coins: coinsSchema, seen }),
    title: () => title,
    run(play, order) {
      const { items, coins } = order;
      const { member, party } = actingFor(play.stage, order);
      if (member === party) throw new Refusal("toOneself");
      if (items.length + countOf(coins) === 0) throw new Refusal("nothingChosen");
      if (member.inCombat) throw new Refusal("illegal", { name: member.name, what: title, why: why("inCombat") });
      const [from, to] = kind === "putInStores" ? [member, party] : [party, member];
      const going = gatherLots(from, items);
      requireAsSeen(from, order.seen, items);
      moveItems(play, from, to, going, "given");
      moveCoins(play, from, [to], coins, "given");
    },
  });
}

export const putInStores = transfer("putInStores");
export const takeFromStores = transfer("takeFromStores");

export const sharePurse = defineAction({
  kind: "sharePurse",
  askedBy: "owner",
  icon: "coins",
  schema: v.object({ ...who, among: references, coins: coinsSchema, seen }),
  title: () => t("step.sharePurse"),
  run(play, order) {
    const { party } = actingFor(play.stage, order);
    const sharers = order.among.map((actor) => actingFor(play.stage, { actor, party: party.id }).member);
    if (countOf(order.coins) === 0) throw new Refusal("nothingChosen");
    if (sharers.every((sharer) => sharer === party)) throw new Refusal("toOneself");
    requireAsSeen(party, order.seen);
    moveCoins(play, party, sharers, order.coins, "given");
  },
});

/** Two pints of blood do the good of one of dirty water. */
export const stockUp = defineAction({
  kind: "stockUp",
  askedBy: "gm",
  icon: "supplies",
  schema: v.object({ party: reference, what: v.picklist(STOCK_KINDS), count: wholeNumber(1, MOST_STOCKED) }),
  title: () => t("step.stockUp"),
  run(play, { party: id, what, count }) {
    const party = requireParty(play.stage, id);
    const [key, amount] = what === "blood" ? (["dirty", Math.floor(count / 2)] as const) : [what, count];
    if (amount === 0) throw new Refusal("tooLittleBlood");
    addProvision(play, party, key, amount);
    play.log?.say(party, t("goods.looted", { what: describeLot(PROVISIONS[key].label, amount) }));
  },
});

/** In the wilds only a GM, acting as the party, knows that there is water at hand. */
export const fillSkins = defineAction({
  kind: "fillSkins",
  askedBy: "owner",
  icon: "supplies",
  schema: v.object(who),
  title: () => t("step.fillSkins"),
  run(play, order) {
    const { member, party } = actingFor(play.stage, order);
    if (member !== party && !settlementOf(party)) throw new Refusal("noWell");
    const pints = fillWaterskins(play, party);
    if (pints === 0) throw new Refusal("skinsAreFull");
    play.log?.say(null, t("stores.filled", { pints }));
  },
});
