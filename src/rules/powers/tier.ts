import type { Creature } from "../creature";

/** The tier of play, from 1 to 4. */
export const tierAt = (level: number): number => 1 + [5, 11, 17].filter((first) => level >= first).length;

/** An NPC's goes by its caster level. */
export const tierOf = ({ system }: Creature): number =>
  tierAt(Math.max(system.attributes.casterLevel, system.details.level));
