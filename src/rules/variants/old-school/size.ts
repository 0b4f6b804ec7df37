import { sizeGap } from "../../core/trait-tools";
import type { Creature } from "../../creature";
import type { Formula } from "../../dice/formula";
import { isCrowd } from "../../hordes/crowd";
import { clamp } from "../../numbers";
import type { RuleModule } from "../../ruleset";
import { isObject } from "../../siege/data";
import { type Part, t } from "../../text";
import { isOneOf, PHYSICAL_TYPES, type Size, type Skill } from "../../vocabulary";

interface Scale {
  /** On AC and on initiative. */
  nimbleness: number;
  steps: number;
  /** Damage reduction of its own, and what is added to its armor's. */
  hide: number;
  armor: number;
  skills: Partial<Record<Skill, 1 | -1 | "fails">>;
}

const SCALES: Record<Size, Scale> = {
  tiny: { nimbleness: 2, steps: -3, hide: 0, armor: -4, skills: { ath: 1, acr: 1, ste: 1 } },
  sm: { nimbleness: 1, steps: -1, hide: 0, armor: -2, skills: { acr: 1, ste: 1 } },
  med: { nimbleness: 0, steps: 0, hide: 0, armor: 0, skills: {} },
  lg: { nimbleness: -1, steps: 1, hide: 1, armor: 2, skills: { acr: -1, ste: -1 } },
  huge: { nimbleness: -2, steps: 3, hide: 4, armor: 4, skills: { acr: "fails", ste: "fails" } },
  grg: { nimbleness: -4, steps: 8, hide: 9, armor: 9, skills: { acr: "fails", ste: "fails" } },
};

/** The size of a crowd or an object is not that of a body. */
const scaleOf = (creature: Creature) =>
  SCALES[isCrowd(creature) || isObject(creature) ? "med" : creature.system.traits.size];

const SIZE = t("field.size");
const bySize = (value: number): Part[] => (value === 0 ? [] : [{ label: SIZE, value }]);

/** The steps of damage, each with its equals. "1d1" is a flat 1. */
const LADDER =
  "0d1 1d1 1d2 1d4 1d6 1d8 1d10/2d4 1d12/2d6 2d8 2d10 2d12/3d8 3d10 3d12 4d12/6d8 3d20/5d12/6d10 8d8 7d10 6d12"
    .split(" ")
    .map((step) => step.split("/").map((dice) => dice.split("d").map(Number) as [count: number, faces: number]));

/** Dice that are not on the ladder start from the step with the nearest average. */
export function stepped({ dice: [first, ...rest], flat }: Formula, steps: number): Formula {
  if (!first) return { dice: [], flat };
  const gaps = LADDER.map((equals) =>
    Math.min(...equals.map(([count, faces]) => Math.abs(count * (faces + 1) - first.count * (first.faces + 1)))),
  );
  const equals = LADDER.at(clamp(gaps.indexOf(Math.min(...gaps)) + steps, 0, LADDER.length - 1)) ?? [];
  const [count, faces] = equals.find(([count]) => count === first.count) ?? equals[0] ?? [0, 1];
  return faces === 1 ? { dice: rest, flat: flat + count } : { dice: [{ ...first, count, faces }, ...rest], flat };
}

export const sizeScaling: RuleModule = {
  id: "size-scaling",
  default: false,
  on: {
    armorClass: ({ creature }, parts) => void parts.push(...bySize(scaleOf(creature).nimbleness)),
    initiative: (creature) => bySize(scaleOf(creature).nimbleness),
    armorStage(creature, type, amount, stopped) {
      if (!isOneOf(PHYSICAL_TYPES, type)) return [];
      const { hide, armor } = scaleOf(creature);
      const more = hide + (stopped > 0 ? Math.max(armor, -stopped) : 0);
      return bySize(0 - Math.min(amount, more));
    },
    // A stat block's dice already allow for its size.
    attackTraits({ attacker, item, weapon }) {
      const [{ steps }, [own]] = [scaleOf(attacker), weapon.damage];
      if (!own || steps === 0 || attacker.kind !== "character" || weapon.spell || item.system.category === "natural")
        return;
      const source = t("oldSchool.sizedWeapon", { size: t(`size.${attacker.system.traits.size}`) });
      Object.assign(own, { formula: stepped(own.formula, steps), source });
    },
    rollModifiers({ kind, creature, other, skill, tags }, into) {
      const lean = skill && scaleOf(creature).skills[skill];
      if (lean === "fails") into.fails = SIZE;
      else if (lean) into.edges.push({ label: SIZE, sign: lean });
      const isVast = scaleOf(creature) === SCALES.huge || scaleOf(creature) === SCALES.grg;
      if (kind === "attack" && isVast && other && tags?.includes("melee"))
        into.parts.push(...bySize(-5 * Math.max(0, sizeGap(creature, other) - 3)));
    },
  },
};
