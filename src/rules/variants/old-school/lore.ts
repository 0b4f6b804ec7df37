import type { Creature } from "../../creature";
import type { CreatureType, Skill } from "../../vocabulary";

const LORE: Record<CreatureType, readonly Skill[]> = {
  aberration: ["arc"],
  monstrosity: ["arc"],
  fey: ["arc"],
  beast: ["nat"],
  dragon: ["nat"],
  plant: ["nat"],
  celestial: ["rel"],
  fiend: ["rel"],
  humanoid: ["his", "med"],
  giant: ["his", "med"],
  construct: ["arc"],
  elemental: ["arc"],
  ooze: ["nat"],
  undead: ["rel"],
};

/** The skills that tell how such a creature is put together. */
export const loreOf = ({ system }: Creature): readonly Skill[] => LORE[system.details.type.value];

export const challengeOf = ({ system }: Creature): number => Math.floor(system.details.cr);
