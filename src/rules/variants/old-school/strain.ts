import { addDamage, addToHit } from "../../core/trait-tools";
import type { Creature } from "../../creature";
import type { Points } from "../../points";
import { type Part, type Text, t } from "../../text";

const PENALTY = 2;
const FEET = 5;

export const costOfStrain = (levels: number): Text =>
  t("oldSchool.levelsCost", { penalty: PENALTY * levels, feet: FEET * levels });

/** What the book's temporary levels of exhaustion do, whichever rule deals them. */
export function strain(label: Text, levelsOf: (creature: Creature) => number) {
  const penalty = (creature: Creature): Part[] => {
    const levels = levelsOf(creature);
    return levels > 0 ? [{ label, value: -PENALTY * levels }] : [];
  };
  return {
    rollModifiers({ kind, creature, other, facts, attack }, into) {
      if (!attack && !facts?.includes("initiative")) into.parts.push(...penalty(creature));
      // A lower DC is a bonus on the save, where the card can name it.
      if (kind === "save" && other && facts?.includes("magic"))
        for (const { value } of penalty(other))
          into.parts.push({ label: t("oldSchool.casterIs", { status: label }), value: -value });
    },
    initiative: penalty,
    armorClass: ({ creature }, parts) => void parts.push(...penalty(creature)),
    // On the weapon, so that the sheet shows both.
    attackTraits(setup) {
      for (const { value } of penalty(setup.attacker)) {
        addToHit(setup, label, value);
        addDamage(setup, label, value);
      }
    },
    slowing: (creature) => penalty(creature).map(() => ({ label, by: -FEET * levelsOf(creature) })),
  } satisfies Partial<Points>;
}
