import { classesOf } from "../advancement/classes";
import type { Creature } from "../creature";
import { totalOf } from "../numbers";

const FRACTIONS = [0, 1 / 8, 1 / 4, 1 / 2];

/** Every challenge rating, in order. */
export const CHALLENGES = [...FRACTIONS, ...Array.from({ length: 30 }, (_, index) => index + 1)];

/** Its place in `CHALLENGES`, rounded down. */
export function challengeStep(cr: number): number {
  return Math.max(
    0,
    CHALLENGES.findLastIndex((other) => other <= cr),
  );
}

export const challengeText = (cr: number): string => (cr > 0 && cr < 1 ? `1/${Math.round(1 / cr)}` : String(cr));

/** An NPC's own CR, or what the book gives a character. */
export function ownChallenge(creature: Creature): number {
  const { details, attributes } = creature.system;
  if (creature.kind === "npc") return details.cr;
  const classes = classesOf(creature).map(({ system }) => system);
  const shares = { full: 1, pact: 1, half: 1 / 2, artificer: 1 / 2, third: 1 / 3, none: 0 };
  const casting = totalOf(classes, ({ casting, levels }) => levels * shares[casting.progression]);
  return Math.max(Math.ceil(details.level / 2), Math.ceil(((Math.floor(casting) || attributes.casterLevel) * 2) / 3));
}
