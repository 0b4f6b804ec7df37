import { type Creature, condition } from "../creature";
import { clamp } from "../numbers";
import type { Size } from "../vocabulary";

export const LOADS = ["light", "medium", "heavy", "maximum"] as const;
type Capacity = Record<(typeof LOADS)[number], number>;

/** The Heavy load in pounds, from Strength 1. The book's other columns are thirds of it. */
// biome-ignore format: ten scores a line
const HEAVY = [
  9, 18, 30, 40, 50, 60, 70, 80, 90, 100,
  115, 130, 150, 175, 200, 230, 260, 300, 350, 400,
  460, 520, 600, 700, 800, 920, 1040, 1200, 1400, 1600,
];
/** The one row that the book rounds down. */
const ROUNDED_DOWN = 15;

const FACTORS = {
  biped: { tiny: 0.5, sm: 0.75, med: 1, lg: 2, huge: 4, grg: 8 },
  quadruped: { tiny: 0.75, sm: 1, med: 1.5, lg: 3, huge: 6, grg: 12 },
} as const satisfies Record<string, Record<Size, number>>;

export const bodyFactor = ({ system }: Creature): number => FACTORS[system.bodyShape][system.traits.size];

export function capacityOf(creature: Creature): Capacity {
  const strength = clamp(creature.system.abilities.str.value, 1, HEAVY.length);
  const round = strength === ROUNDED_DOWN ? Math.floor : Math.round;
  const thirds = (count: number) => Math.floor(round(((HEAVY[strength - 1] ?? 0) * count) / 3) * bodyFactor(creature));
  const exertion = condition(creature, "exerted")?.count ?? 0;
  return { light: thirds(1), medium: thirds(2), heavy: thirds(3), maximum: thirds(4) + exertion };
}

/** Fifth edition's own: 15 pounds for each point of Strength, and no less for being Small. */
export function plainCapacity({ system: { abilities, traits } }: Creature): number {
  return abilities.str.value * 15 * FACTORS.biped[traits.size === "sm" ? "med" : traits.size];
}
