import { classesOf, hitDiceOf } from "../../advancement/classes";
import { typedHitPoints } from "../../build";
import { abilityModifier, type Creature, MOST_HIT_DICE } from "../../creature";
import { meanOf } from "../../dice/formula";
import { abilityPart } from "../../figures";
import { totalOf } from "../../numbers";
import type { RuleModule } from "../../ruleset";
import { isObject } from "../../siege/data";
import { type Part, t } from "../../text";
import type { Size } from "../../vocabulary";
import { notesOnCards } from "../armor-points/notes";
import { readItems } from "./readings";

const BY_SIZE: Record<Size, number> = { tiny: 1, sm: 1.5, med: 2, lg: 3, huge: 4, grg: 5 };

/** What a level adds, and what a Hit Die heals: 1 for a d6, up to 4 for a d12. */
export const hitDieWorth = (faces: number): number => Math.max(1, Math.floor(faces / 2) - 2);

const isMonster = (creature: Creature): boolean => creature.kind === "npc" && classesOf(creature).length === 0;

function byLevel(creature: Creature, dice: readonly number[]): Part[] {
  const first = classesOf(creature)[0]?.system.hitDie ?? creature.system.attributes.hd.faces;
  const later = dice.toSpliced(Math.max(0, dice.indexOf(first)), 1);
  return [
    { label: t("critical.part.firstLevel"), value: first },
    {
      label: t("critical.part.laterLevels", { count: later.length }),
      value: totalOf(later, hitDieWorth),
    },
  ];
}

/** Where its Hit Dice cannot have rolled its typed hit points, it has as many as would give those on average. */
function monsterDice(creature: Creature): number {
  const { attributes, details } = creature.system;
  const { hd } = attributes;
  const typed = typedHitPoints(creature);
  const constitution = abilityModifier(creature, "con");
  const each = typed / details.level - constitution;
  if (each >= 1 && each <= hd.faces && details.level < MOST_HIT_DICE) return details.level;
  return Math.max(1, Math.round(typed / Math.max(1, meanOf(hd.faces) + constitution)));
}

function bySize(creature: Creature): Part[] {
  const [count, each] = [monsterDice(creature), BY_SIZE[creature.system.traits.size]];
  return [{ label: t("critical.part.bySize", { count, each }), value: Math.floor(count * each) }];
}

export const reducedHitPoints: RuleModule = {
  id: "reduced-hit-points",
  default: false,
  brings: [notesOnCards],
  on: {
    read(creature, into) {
      const dice = into.hitDice ?? hitDiceOf(creature);
      readItems(creature, into);
      if (isObject(creature) || dice.length === 0) return;
      into.hitPoints = [
        ...(isMonster(creature) ? bySize(creature) : byLevel(creature, dice)),
        abilityPart(creature, "con"),
      ];
    },
  },
};
