import { DAY, HOUR } from "../../core/clock";
import { dropMarks } from "../../core/conditions";
import type { Creature } from "../../creature";
import type { Play, Stage } from "../../engine/play";
import { livingMembers } from "../company";
import { type Fed, nightKind } from "../overnight";

/** Marks on the party: one for the day, and one for each member in `other` that went short of the `source`. */
const ENDED = "dayEnded";
const WANTS = ["food", "water"] as const;
/** A supper before midnight still counts for a camp after it. */
const LATE_NIGHT = 8 * HOUR;

const marksOn = ({ system }: Creature) => system.conditions.filter(({ key }) => key === ENDED);

function hasSleptSince(stage: Stage, party: Creature, time: number): boolean {
  const slept = nightKind(stage.rules) === "long" ? "restedLong" : "restedShort";
  return livingMembers(stage, party).some(({ system }) =>
    system.conditions.some(({ key, since }) => key === slept && since > time),
  );
}

/** Whether today's food, water and perils have been counted. A night's sleep or another date begins a new day. */
export function hasEndedDay(stage: Stage, party: Creature): boolean {
  const since = marksOn(party)[0]?.since;
  if (since === undefined || hasSleptSince(stage, party, since)) return false;
  return Math.abs(stage.now - since) < LATE_NIGHT || Math.floor(stage.now / DAY) === Math.floor(since / DAY);
}

export const beginNewDay = (play: Play, party: Creature): void => dropMarks(play, party, ENDED);

export function noteDayEnded(play: Play, party: Creature, fed: Record<string, Fed>): void {
  beginNewDay(play, party);
  play.addCondition(party, ENDED, "eaten");
  for (const [other, had] of Object.entries(fed))
    for (const source of WANTS) if (!had[source]) play.addCondition(party, ENDED, "eaten", { other, source });
}

/** What each had when the day was ended. Undoing that then waits for this step. */
export function fedEarlier(play: Play, party: Creature, cooked: boolean): Record<string, Fed> {
  const marks = marksOn(party);
  for (const entry of marks) play.use(entry);
  const had = (id: string, want: string) => !marks.some(({ other, source }) => other === id && source === want);
  return Object.fromEntries(
    livingMembers(play.stage, party).map(({ id }) => [
      id,
      { food: cooked || had(id, "food"), water: had(id, "water") },
    ]),
  );
}
