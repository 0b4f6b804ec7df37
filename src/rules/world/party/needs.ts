import type { Creature } from "../../creature";
import type { Stage } from "../../engine/play";
import type { Size } from "../../vocabulary";
import { livingMembers } from "../company";

/** Rations and pints a day. */
export interface Needs {
  food: number;
  water: number;
}

/** Two pints for each of a day's two legs. */
const USUAL: Needs = { food: 1, water: 4 };

const BY_SIZE: Record<Size, Needs> = {
  tiny: { food: 1, water: 2 },
  sm: { food: 1, water: 8 },
  med: { food: 1, water: 8 },
  lg: { food: 4, water: 32 },
  huge: { food: 16, water: 128 },
  grg: { food: 64, water: 512 },
};

export function needsOf({ rules }: Stage, { system }: Creature, hot = false): Needs {
  const { food, water } = rules.tuning.needsBySize ? BY_SIZE[system.traits.size] : USUAL;
  return { food, water: hot ? 2 * water : water };
}

export const eats = ({ system }: Creature): boolean => !["construct", "undead"].includes(system.details.type.value);

export const eatersOf = (stage: Stage, party: Creature): Creature[] => livingMembers(stage, party).filter(eats);
