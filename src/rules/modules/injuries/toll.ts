import { syncBody } from "../../core/body";
import { easeExhaustion, gainExhaustion } from "../../core/exhaustion";
import { type Condition, type Creature, entriesOf, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import { hasEffect, injuriesOf } from "./effects";

/** A mark for each level of exhaustion that an injury holds. It outlives a deleted injury, so the level can follow. */
export function heldLevels({ system }: Creature): Condition[] {
  return system.conditions.filter(({ key }) => key === "heldLevel");
}

/** Brings exhaustion, conditions and the maximum in line with the injuries that a creature has. Safe to repeat. */
export function syncToll(play: Play, creature: Creature, reason = "injury"): void {
  const injuries = injuriesOf(creature).filter(({ system }) => system.begun);
  const holders = injuries.filter(({ system }) => hasEffect(system, "lockedExhaustion")).map(({ _id }) => _id);
  for (const entry of heldLevels(creature).filter(({ item }) => !holders.includes(item))) {
    play.remove(creature, "conditions", entry, reason);
    easeExhaustion(play, creature, 1, reason);
  }
  for (const item of holders) {
    if (isDead(creature) || heldLevels(creature).some((entry) => entry.item === item)) continue;
    play.addCondition(creature, "heldLevel", "injury", { item });
    gainExhaustion(play, creature, "injury");
  }
  for (const entry of entriesOf(creature, "eased"))
    if (!injuries.some(({ _id }) => _id === entry.item)) play.expire(creature, entry);
  syncBody(play, creature, reason);
}
