import { type Creature, isDead } from "../../creature";
import type { Play } from "../../engine/play";
import { Refusal } from "../../text";

/** The living among them. Refuses where there are none. */
export function victimsAmong(play: Play, targets: readonly string[]): Creature[] {
  const living = targets.map((id) => play.creature(id)).filter((creature) => !isDead(creature));
  if (living.length === 0) throw new Refusal("noVictims");
  return living;
}
