import { classesOf, hitDiceOf } from "../../advancement/classes";
import { abilityModifier, type Creature } from "../../creature";
import { type Explained, explained, type Part, sumOf, t } from "../../text";

const PAINLESS = ["undead", "construct", "elemental", "aberration"];

export const feelsPain = ({ system }: Creature): boolean => !PAINLESS.includes(system.details.type.value);

function firstLevel(creature: Creature): Part[] {
  const first = classesOf(creature)[0]?.system;
  const die = first
    ? (first.hitPoints[0] ?? first.hitDie)
    : (hitDiceOf(creature)[0] ?? creature.system.attributes.hd.faces);
  return [
    { label: t("bodyGrit.firstLevel"), value: die },
    { label: t("ability.con"), value: Math.max(1 - die, abilityModifier(creature, "con")) },
  ];
}

/** The lowest hit points, which are flesh and blood. All above them are grit. */
export function bodyOf(creature: Creature): Explained {
  const { max } = creature.system.attributes.hp;
  const parts = firstLevel(creature);
  if (max <= sumOf(parts)) return explained([{ label: t("bodyGrit.allBody"), value: Math.max(1, max) }]);
  if (creature.kind === "character") return explained(parts);
  // The book has a monster wounded at a tenth of its maximum, so its body is one point more than that.
  return explained([
    { label: t("bodyGrit.tenth"), value: Math.floor(max / 10) },
    { label: t("part.base"), value: 1 },
  ]);
}

export function bodyMissing(creature: Creature): number {
  const { value, max } = creature.system.attributes.hp;
  return Math.max(0, Math.min(max, bodyOf(creature).total) - value);
}

export const belowZero = ({ system }: Creature): number =>
  system.attributes.hp.value > 0 ? 0 : system.vitality.belowZero;
