import type { Condition, Creature } from "../../creature";
import type { Play } from "../../engine/play";

export const TALLY = "boutTally";

/** What a chase or a brawl counts for each creature in it. One that names another creature has it in `other`. */
export type Tally =
  | "turns"
  | "deeds"
  | "out"
  | "place"
  | "scale"
  | "speed"
  | "dashes"
  | "trailChecks"
  | "veered"
  | "hidIn"
  | "bruises"
  | "mugs"
  | "taunted"
  | "goading"
  | "secondDeed";

export const tallyEntry = ({ system }: Creature, name: Tally): Condition | undefined =>
  system.conditions.find(({ key, source }) => key === TALLY && source === name);

export const tally = (creature: Creature, name: Tally): number => tallyEntry(creature, name)?.count ?? 0;

export function setTally(play: Play, creature: Creature, name: Tally, count: number, other = ""): void {
  const entry = tallyEntry(creature, name);
  if (entry && count === 0) play.remove(creature, "conditions", entry, "bout");
  else if (entry) play.patch(creature, "conditions", entry, { count, other }, "bout");
  else if (count > 0) play.addCondition(creature, TALLY, "bout", { source: name, count, other });
}

export function countUp(play: Play, creature: Creature, name: Tally, by = 1): void {
  setTally(play, creature, name, tally(creature, name) + by);
}
