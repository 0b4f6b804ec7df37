import { hitDiceLeft } from "../core/body";
import { type Due, dueConditions, HOUR } from "../core/clock";
import { isImmune } from "../core/conditions";
import { gainSoftExhaustion, SOFT_LIMIT } from "../core/exhaustion";
import type { Rest } from "../core/rest";
import { type Creature, entriesOf, isDead, isUnconscious } from "../creature";
import type { Play } from "../engine/play";
import { loadOf } from "./load";

const HOURS = { light: 0, medium: 6, heavy: 3, staggering: 3, crushing: 3 };

const marksOf = (creature: Creature) => entriesOf(creature, "laden");

/** The clock cannot tell a march from a week at an inn, so it never takes anybody past Soft Exhaustion. */
function hoursToTire({ rules }: Play, creature: Creature): number {
  const isSpent = creature.system.attributes.exhaustion >= SOFT_LIMIT && hitDiceLeft(creature) === 0;
  const isIdle = isSpent || isDead(creature) || isUnconscious(creature) || isImmune(creature, "exhausted");
  return creature.kind === "npc" || isIdle || !rules.tuning.gearIsLoad
    ? 0
    : HOURS[loadOf(creature, rules.tuning).level];
}

/** The mark counts the hours of its period. A change of load keeps the share of the period that has gone. */
export function windLoadClock(play: Play, creature: Creature): void {
  const { now } = play.stage;
  const count = hoursToTire(play, creature);
  // Undoing a rest brings the earlier mark back beside the one that followed it.
  const marks = marksOf(creature).sort((a, b) => a.since - b.since);
  for (const stale of marks.slice(count > 0 ? 1 : 0)) play.expire(creature, stale);
  const [mark] = marks;
  if (count === 0 || mark?.count === count) return;
  if (!mark) play.addCondition(creature, "laden", "load", { count, endsAt: now + count * HOUR });
  else
    play.tick(creature, mark, { count, endsAt: now + Math.ceil((((mark.endsAt ?? now) - now) * count) / mark.count) });
}

export function loadClock(creature: Creature): Due[] {
  return dueConditions(
    creature,
    (key) => key === "laden",
    (play, mark) => {
      if (hoursToTire(play, creature) === 0) return play.expire(creature, mark);
      play.tick(creature, mark, { endsAt: play.stage.now + mark.count * HOUR, item: "" });
      gainSoftExhaustion(play, creature, "load");
    },
  );
}

export function restFromLoad(play: Play, creature: Creature, { kind }: Rest): void {
  if (kind !== "breather") for (const mark of marksOf(creature)) play.expire(creature, mark);
}
