import { type Condition, type Creature, isDead } from "../creature";
import type { Play, Procedure } from "../engine/play";
import { t } from "../text";

export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;
export const WEEK_DAYS = 7;
export const WEEK = WEEK_DAYS * DAY;

/** Something that happens to a creature at a set world time. Running it must move or clear that time. */
export interface Due {
  at: number;
  run(play: Play): void;
}

/**
 * Plays all that falls due up to `until`, each at its own moment and in order, so one long step of the clock gives what
 * many short ones would. Only the stored times decide what is due, so turning the clock back changes nothing.
 */
export function liveUntil(play: Play, creature: Creature, until: number): void {
  const max = creature.system.attributes.hp.max;
  while (!isDead(creature)) {
    const due = play.rules.on.nextDue.flatMap((hook) => hook(creature)).filter(({ at }) => at <= until);
    const [next] = due.sort((a, b) => a.at - b.at);
    if (!next) break;
    play.at(next.at, () => next.run(play));
  }
  const left = creature.system.attributes.hp.max;
  if (left < max && !isDead(creature))
    play.log?.say(creature, t("injury.wastes", { max: left }), "bad", { veiled: t("injury.wastesVeiled") });
}

/** A due event for each of a creature's conditions that match and have a time set. */
export function dueConditions(
  creature: Creature,
  matches: (key: string) => boolean,
  run: (play: Play, entry: Condition) => void,
): Due[] {
  return creature.system.conditions.flatMap((entry) =>
    entry.endsAt !== null && matches(entry.key) ? { at: entry.endsAt, run: (play: Play) => run(play, entry) } : [],
  );
}

export const timePassed: Procedure<{ actor: string }> = {
  kind: "timePassed",
  consequence: true,
  run: (play, { actor }) => liveUntil(play, play.creature(actor), play.stage.now),
};

/** One card for everybody. */
export const clockMoved: Procedure<{ actors: string[] }> = {
  kind: "clockMoved",
  consequence: true,
  run(play, { actors }) {
    for (const [index, actor] of actors.entries()) play.next(timePassed, { actor }, index);
  },
};
