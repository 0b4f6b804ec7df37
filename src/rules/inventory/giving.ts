import * as v from "valibot";
import { conditionThat } from "../core/conditions";
import { spend } from "../core/economy";
import { defineAction, MAX_AMOUNT, reference, references, wholeNumber } from "../engine/action";
import { totalOf } from "../numbers";
import { Refusal, t } from "../text";
import { isBelonging } from "./bulk";
import { afterPaying, coinsSchema, countOf, MAX_COINS } from "./coins";
import { CURRENCIES, type Currency, type Denomination } from "./data";
import { drawCosts } from "./draw";
import { likeItems } from "./stacks";
import { describeLot, gatherLots, lotsSchema, moveCoins, moveItems, resize } from "./transfer";

export const handOver = defineAction({
  kind: "handOver",
  askedBy: "owner",
  acts: true,
  schema: v.object({ actor: reference, to: reference, items: lotsSchema, coins: coinsSchema }),
  title: () => t("step.handOver"),
  run(play, { actor, to, items, coins }) {
    if (actor === to) throw new Refusal("toOneself");
    if (items.length + countOf(coins) === 0) throw new Refusal("nothingChosen");
    const [giver, taker] = [play.creature(actor), play.creature(to)];
    const going = gatherLots(giver, items);
    const [first] = going.keys();
    const drawing = first ? drawCosts(giver, first, play.rules) : [];
    const costs = drawing.length > 0 ? drawing : (["interaction"] as const);
    if (!conditionThat(giver, "incapacitates") && !costs.every((cost) => spend(play, giver, cost))) return;
    moveItems(play, giver, taker, going, "given");
    moveCoins(play, giver, [taker], coins, "given");
  },
});

export const splitCoins = defineAction({
  kind: "splitCoins",
  askedBy: "owner",
  schema: v.object({ actor: reference, among: references, coins: coinsSchema }),
  title: () => t("step.splitCoins"),
  run(play, { actor, among, coins }) {
    if (countOf(coins) === 0) throw new Refusal("nothingChosen");
    if (among.every((id) => id === actor)) throw new Refusal("toOneself");
    const sharers = among.map((id) => play.creature(id));
    moveCoins(play, play.creature(actor), sharers, coins, "given");
  },
});

export function afterEarning(purse: Currency, by: number, coin: Denomination): Currency {
  return by < 0 ? afterPaying(purse, -by, coin) : { ...purse, [coin]: purse[coin] + by };
}

/** It has no card. It is the referee's so that it cannot overwrite coins that arrive at the same moment. */
export const adjustPurse = defineAction({
  kind: "adjustPurse",
  askedBy: "owner",
  schema: v.object({ actor: reference, coin: v.picklist(CURRENCIES), by: wholeNumber(-MAX_COINS, MAX_COINS) }),
  title: () => t("step.adjustPurse"),
  run(play, { actor, coin, by }) {
    const creature = play.creature(actor);
    const { currency } = creature.system;
    const after = afterEarning(currency, by, coin);
    for (const each of CURRENCIES) play.add(creature, each, after[each] - currency[each], "edited");
  },
});

export const stackItems = defineAction({
  kind: "stackItems",
  askedBy: "owner",
  schema: v.object({ actor: reference }),
  title: () => t("step.stackItems"),
  run(play, { actor }) {
    const owner = play.creature(actor);
    const groups = likeItems(owner.items.filter(isBelonging));
    if (groups.length === 0) throw new Refusal("nothingToStack");
    for (const group of groups) {
      const [stack, ...rest] = group.toSorted((a, b) => Number(b.system.equipped) - Number(a.system.equipped));
      if (!stack) continue;
      const total = totalOf(group, ({ system }) => system.quantity);
      if (total > MAX_AMOUNT) throw new Refusal("stackTooHigh", { item: stack.name, max: MAX_AMOUNT });
      for (const item of rest) {
        if ("spent" in item.system) play.addToItem(owner, stack._id, "spent", item.system.spent, "stacked");
        play.remove(owner, "items", item, "stacked");
      }
      resize(play, owner, stack, total - stack.system.quantity, "stacked");
      play.log?.say(owner, t("goods.stacked", { what: describeLot(stack.name, total) }));
    }
  },
});
