import { classesOf, fixedHitPoints } from "../../advancement/classes";
import { itemKey, type Listed } from "../../catalog";
import { abilityModifier, type Creature } from "../../creature";
import { describeDice } from "../../dice/formula";
import type { ItemOf } from "../../items";
import { totalOf } from "../../numbers";
import type { Reading } from "../../reading";
import { type Part, type Text, t } from "../../text";

export const MODE = "hard-grit-mode";
/** The most levels in one class, and the most Hit Dice. */
export const CAP = 5;
export const HIGHEST_SPELL = 3;
const MOST_CLASSES = 3;

export interface Step {
  item: ItemOf<"class">;
  /** The level in that class, and the character level that it was taken at: 0 where that is not on record. */
  own: number;
  at: number;
}

/** Each level that it has, in the order taken. */
export function stepsOf(creature: Creature): Step[] {
  const { gifts } = creature.system.advancement;
  return classesOf(creature)
    .flatMap((item) => {
      const { levels } = item.system;
      const taken = new Set(gifts.flatMap(({ source, level }) => (source === item._id ? level : [])));
      const recorded = [...taken].sort((a, b) => a - b);
      return Array.from({ length: levels }, (_, index) => ({
        item,
        own: index + 1,
        at: recorded.at(index - levels) ?? 0,
      }));
    })
    .sort((a, b) => a.at - b.at);
}

/** Past the fifth, a die only takes the place of a smaller one, and then never lowers the hit points. */
export function keptDice(steps: readonly Step[]): { faces: number; result: number }[] {
  const kept: { faces: number; result: number }[] = [];
  for (const [index, { item, own }] of steps.entries()) {
    const { hitDie: faces, hitPoints } = item.system;
    const result = hitPoints[own - 1] ?? (index === 0 ? faces : fixedHitPoints(faces));
    const least = kept[CAP - 1];
    if (!least) kept.push({ faces, result });
    else if (faces > least.faces) kept[CAP - 1] = { faces, result: Math.max(result, least.result) };
    kept.sort((a, b) => b.faces - a.faces || b.result - a.result);
  }
  return kept;
}

export function hitPointsOf(creature: Creature, steps: readonly Step[]): Part[] {
  const dice = keptDice(steps);
  const constitution = abilityModifier(creature, "con");
  return [
    { label: describeDice(dice.map(({ faces }) => faces)), value: totalOf(dice, ({ result }) => result) },
    { label: t("ability.con"), value: totalOf(dice, ({ result }) => Math.max(constitution, 1 - result)) },
  ];
}

/** `bonuses` are those of levels 0 to 5. */
export function readProficiency(creature: Creature, into: Reading, bonuses: readonly number[]): void {
  if (creature.kind === "character") into.proficiency = bonuses[Math.min(CAP, creature.system.details.level)];
}

const casts = ({ system }: Listed<"class">) => system.casting.progression !== "none";

export function barToLevel(creature: Creature, item: Listed<"class">): Text | undefined {
  const held = classesOf(creature);
  const own = held.find((other) => itemKey(other) === itemKey(item));
  if (own) return own.system.levels >= CAP ? t("hardGrit.bar.level", { name: own.name }) : undefined;
  if (held.length >= MOST_CLASSES) return t("hardGrit.bar.fourth");
  if (held.length === 2 && held.some(({ system }) => system.levels < CAP)) return t("hardGrit.bar.third");
  const caster = casts(item) && held.find(casts);
  return caster ? t("hardGrit.bar.caster", { name: caster.name }) : undefined;
}
