import type { Creature } from "../../creature";
import type { Points } from "../../points";
import { t } from "../../text";
import { ABILITIES, type Ability } from "../../vocabulary";

/** Lowers ability scores as a creature is read, and shows by how much. No score falls below 1. */
export function loweringScores(
  lost: (creature: Creature, ability: Ability) => number,
  words: string,
): Pick<Points, "read" | "gauges"> {
  const losses = (creature: Creature) =>
    ABILITIES.map((ability) => [ability, lost(creature, ability)] as const).filter(([, points]) => points > 0);
  return {
    read(creature, into) {
      for (const [ability, points] of losses(creature)) {
        const floor = 1 - creature.system.abilities[ability].value;
        into.scores = { ...into.scores, [ability]: Math.max(floor, (into.scores?.[ability] ?? 0) - points) };
      }
    },
    gauges: (creature) =>
      losses(creature).map(([ability, value]) => ({ label: t(words, { ability: t(`ability.${ability}`) }), value })),
  };
}
