import { type Creature, condition, has } from "../creature";
import { defineAction } from "../engine/action";
import type { Play, Stage } from "../engine/play";
import { isUsable, type UsableItem } from "../items";
import { usesOf } from "../powers/limit";
import { type PowerOrder, type PowerPlan, powerOrder, requireUsable, sketchPower } from "../powers/plan";
import { usePower } from "../powers/use";
import { Refusal, unlessRefused } from "../text";
import { OPENING } from "./marks";

const isLegendary = (item: Creature["items"][number]): item is UsableItem =>
  isUsable(item) && item.system.power.activation === "legendary";

export function closeOpening(play: Play, creature: Creature): void {
  play.expireCondition(creature, OPENING);
}

/** The opening keeps count of the uses that were left, as the tracker may go straight on to the turn that restores them. */
export function openAfterTurn(play: Play, creature: Creature, own: boolean): void {
  const action = creature.items.find(isLegendary);
  if (!action) return;
  closeOpening(play, creature);
  const count = usesOf(creature, action)?.left ?? action.system.limit.cost;
  if (!own && count > 0) play.addCondition(creature, "legendaryOpening", "turn", { ends: "fightEnd", count });
}

export function useOpening(play: Play, { user, item }: PowerPlan): void {
  if (isLegendary(item)) closeOpening(play, user);
}

/** Judges something as of the moment before the creature's turn began. */
function betweenTurns<Result>(creature: Creature, judge: () => Result): Result {
  const { place } = creature;
  creature.place = place && { ...place, current: false };
  try {
    return judge();
  } finally {
    creature.place = place;
  }
}

/** What it may do now that another creature's turn has ended, and the uses that it has for that. */
export function legendaryOffer(stage: Stage, creature: Creature): { left: number; actions: UsableItem[] } {
  const left = has(creature, "surprised") ? 0 : (condition(creature, OPENING)?.count ?? 0);
  const isOpen = (item: UsableItem) => {
    const order = powerOrder(creature, item._id);
    requireUsable(sketchPower(stage, order), order);
    return item.system.limit.cost <= left;
  };
  const all = left > 0 ? creature.items.filter(isLegendary) : [];
  return { left, actions: betweenTurns(creature, () => all.filter((item) => unlessRefused(() => isOpen(item)))) };
}

export const legendaryAction = defineAction({
  ...usePower,
  kind: "legendaryAction",
  run(play, order: PowerOrder) {
    const user = play.creature(order.actor);
    const item = legendaryOffer(play.stage, user).actions.find(({ _id }) => _id === order.item);
    if (!item) throw new Refusal("noLegendaryOpening", { name: user.name });
    const holder = usesOf(user, item)?.holder;
    const used = holder?.system.used;
    betweenTurns(user, () => usePower.run(play, order));
    // It was paid for with what the last round left over, so the uses that this turn restored stay whole.
    if (holder && user.place?.current) play.patchItem(user, holder._id, { used }, "turn");
  },
});
