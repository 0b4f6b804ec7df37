import * as v from "valibot";
import { requireAbleToAct } from "../core/conditions";
import { spend } from "../core/economy";
import { type Creature, condition, has, isAtZero, isDead, isUnconscious } from "../creature";
import { defineAction, reference, references } from "../engine/action";
import type { Play, Stage } from "../engine/play";
import type { GearItem } from "../items";
import { Refusal, t } from "../text";
import { isBelonging } from "./bulk";
import { coinsSchema, countOf } from "./coins";
import { gatherLots, lotsSchema, moveCoins, moveItems } from "./transfer";

export const belongingsOf = ({ items }: Creature): GearItem[] =>
  items.filter(isBelonging).filter(({ system }) => system.quantity > 0);

const isFallen = (creature: Creature): boolean => isDead(creature) || isUnconscious(creature);

export const isWorthLooting = (creature: Creature): boolean =>
  isFallen(creature) && (countOf(creature.system.currency) > 0 || belongingsOf(creature).length > 0);

/** Whether those who do not own it may go through its things. */
export const isFairGame = (creature: Creature): boolean =>
  creature.kind === "npc" && !creature.hidden && (isDead(creature) || has(creature, "searchable"));

/** With `among`, the coins are shared and not kept. */
const lootSchema = v.object({
  actor: reference,
  from: reference,
  items: lotsSchema,
  coins: coinsSchema,
  among: v.optional(references, []),
});
type Looting = v.InferOutput<typeof lootSchema>;

const title = ({ from }: Pick<Looting, "actor" | "from">, stage: Stage) =>
  t("goods.lootTitle", { name: stage.find(from)?.name ?? "" });

function requireFallen(play: Play, { actor, from }: Pick<Looting, "actor" | "from">): [Creature, Creature] {
  const [looter, body] = [play.creature(actor), play.creature(from)];
  requireAbleToAct(looter);
  if (!isFallen(body)) throw new Refusal("notFallen", { name: body.name });
  return [looter, body];
}

function strip(play: Play, order: Looting): void {
  const { items, coins, among, actor } = order;
  const [looter, body] = requireFallen(play, order);
  if (items.length + countOf(coins) === 0) throw new Refusal("nothingChosen");
  const going = gatherLots(body, items);
  if (!spend(play, looter, "action")) return;
  moveItems(play, body, looter, going, "looted");
  const sharers = (among.length > 0 ? among : [actor]).map((id) => play.creature(id));
  moveCoins(play, body, sharers, coins, "looted");
}

export const loot = defineAction({
  kind: "loot",
  askedBy: "owner",
  acts: true,
  schema: lootSchema,
  title: (order, stage) => title(order, stage),
  run(play, order: Looting) {
    const [, body] = requireFallen(play, order);
    if (!isFairGame(body)) throw new Refusal("notFairGame");
    strip(play, order);
  },
});

/** Whoever owns both needs nobody's consent. */
export const lootOwn = defineAction({
  kind: "lootOwn",
  askedBy: "owners",
  acts: true,
  schema: v.pipe(
    lootSchema,
    v.transform((order) => ({ ...order, actors: [order.actor, order.from] })),
  ),
  title,
  run: strip,
});

/** The GM is asked first, since seeing what is in its pockets is already a gain. */
export const askToLoot = defineAction({
  kind: "askToLoot",
  askedBy: "owner",
  schema: v.object({ actor: reference, from: reference }),
  title,
  run(play, { actor, from }) {
    const [looter, body] = [play.creature(actor), play.creature(from)];
    if (body.kind !== "npc" || body.hidden) throw new Refusal("notFairGame");
    if (!isFallen(body)) return play.log?.say(body, t("goods.awake"));
    const label = t("goods.asks", { looter: looter.name, name: body.name });
    const options = ["allow", "refuse"].map((id) => ({ id, label: t(`goods.${id}`) }));
    if (!isFairGame(body)) {
      if (play.choose({ key: "consent", actor: null, label, options }) === "refuse")
        return play.log?.say(body, t("goods.refused"), "bad");
      play.addCondition(body, "searchable", "looted");
    }
    play.log?.say(body, t("goods.searchable"), undefined, { offer: "loot" });
  },
});

/** The button stands under whatever the card says of its fall. */
export function offerLoot({ log }: Play, creature: Creature): void {
  const isDown = isAtZero(creature) || isFallen(creature);
  if (log && isDown && creature.kind === "npc" && !log.notes.some(({ offer }) => offer === "loot"))
    log.notes.push({ about: creature.id, offer: "loot" });
}

export function pointOutBody(play: Play, creature: Creature): void {
  if (creature.kind === "npc" && isWorthLooting(creature))
    play.log?.say(creature, t("goods.liesFallen"), "aside", { offer: "loot" });
}

export function endConsentOnWaking(play: Play, creature: Creature): void {
  const consent = condition(creature, "searchable");
  if (consent && !isFallen(creature)) play.expire(creature, consent);
}
