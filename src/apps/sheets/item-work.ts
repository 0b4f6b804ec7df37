import { activeRules } from "../../active-rules";
import { isCreature } from "../../referee/actors";
import { snapshotStage } from "../../referee/snapshot";
import { moveOrder } from "../../rules/core/moves";
import { say, word } from "../../words";
import { judgeMoves } from "../dialogs/move-dialog";
import { optionsFrom } from "../dialogs/situation";

/** Repair, salvage and the like, each with why it cannot be done where it cannot. */
export function workOffered({ actor, id }: Item.Implementation, isEditable: boolean) {
  const stage = snapshotStage();
  const owner = isCreature(actor) && isEditable ? stage.find(actor.uuid) : undefined;
  if (!owner || !id) return [];
  return judgeMoves(stage, moveOrder(owner, "work", { item: id }), ({ onItem }) => Boolean(onItem))
    .filter(({ context }) => context.item)
    .map(({ id: key, name, refusal }) => ({
      key,
      name,
      barred: Boolean(refusal),
      why: refusal ? say(refusal) : word(`move.${key}.hint`),
    }));
}

export function doWork(item: Item.Implementation, key: string, event: Event): unknown {
  const move = activeRules().moves[key];
  const asksNothing = !move?.variants && !move?.amount;
  return item.actor?.takeAction(key, { ...optionsFrom(event), item, ...(asksNothing && { skipDialog: true }) });
}
