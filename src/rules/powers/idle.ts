import { boonsOf } from "../boons/held";
import { endConditions } from "../core/conditions";
import { attacksMade } from "../core/economy";
import { type Creature, entriesOf } from "../creature";
import type { Play } from "../engine/play";

/** Keeps a rage going. Each attack or blow leaves a mark of its own, so that undoing one leaves the others. */
export function keepRaging(play: Play, creature: Creature): void {
  if (creature.inCombat && boonsOf(creature, "endsIdle").length > 0)
    play.addCondition(creature, "stirred", "turn", { ends: "fightEnd" });
}

export function endIfIdle(play: Play, creature: Creature): void {
  const held = boonsOf(creature, "endsIdle");
  if (held.length === 0) return;
  const marks = entriesOf(creature, "stirred");
  for (const entry of marks) play.expire(creature, entry);
  if (marks.length + attacksMade(creature) + boonsOf(creature, "neverIdle").length === 0)
    endConditions(play, creature, (entry) => held.some((boon) => boon.entry === entry));
}
