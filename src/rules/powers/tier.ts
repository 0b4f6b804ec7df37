import type { Creature } from "../creature";

/** The tier of play, from 1 to 4. An NPC's goes by its caster level. */
export const tierOf = ({ system }: Creature): number =>
  1 + [5, 11, 17].filter((level) => Math.max(system.attributes.casterLevel, system.details.level) >= level).length;
