import { type Condition, type Creature, entriesOf } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { itemById } from "../../items";
import { harmTo, mendableAt, mendGear } from "../../modules/degradation/mending";
import { tierOf } from "../../powers/tier";
import { t } from "../../text";
import { type Casting, offer } from "./spell-tools";

/** The mark counts the harm that Mending left. Any other figure means that the item was damaged or repaired since. */
const stillHolds = (owner: Creature, { item, count }: Condition) => harmTo(itemById(owner, item)) === count;

export function forgetMendings(play: Play, owner: Creature): void {
  for (const entry of entriesOf(owner, "patched")) if (!stillHolds(owner, entry)) play.expire(owner, entry);
}

function mendable(caster: Creature, owner: Creature) {
  const done = entriesOf(owner, "patched").filter((entry) => stillHolds(owner, entry));
  return mendableAt(tierOf(caster), owner).filter(({ _id }) => !done.some(({ item }) => item === _id));
}

export const mendByCantrip: Procedure<{ actor: string; target: string }> = {
  kind: "mendByCantrip",
  run(play, { actor, target }) {
    const [caster, owner] = [play.creature(actor), play.creature(target)];
    const ways = mendable(caster, owner).map((item) => ({
      id: item._id,
      item,
      label: t("casting.mend", { item: item.name }),
    }));
    if (ways.length === 0) play.log?.say(owner, t("casting.nothingToMend"), "aside");
    const item = offer(play, actor, caster.name, ways)?.item;
    if (!item) return;
    mendGear(play, owner, item, tierOf(caster));
    forgetMendings(play, owner);
    const count = harmTo(itemById(owner, item._id));
    if (count > 0) play.addCondition(owner, "patched", "cast", { item: item._id, count });
  },
};

export const castMending: Casting = (play, plan) => {
  for (const target of plan.targets) play.next(mendByCantrip, { actor: plan.user.id, target });
  plan.shotsAt = [];
};
