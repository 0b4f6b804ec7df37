import { boonsOf, wordsIn } from "../boons/held";
import { type Creature, has } from "../creature";
import { itemsOfType } from "../items";

/** Feet from its bearer to the end of the bright light, and to the end of the dim. */
export interface Light {
  bright: number;
  dim: number;
  angle: number;
}

/** Of the lights that a creature holds or sheds, the one that reaches furthest. */
export function lightOf(creature: Creature): Light | undefined {
  const held = itemsOfType(creature, "equipment")
    .filter(({ system }) => system.equipped && system.quantity > 0)
    .map(({ system }) => system.light);
  const shed = boonsOf(creature, "light").map(({ value }) => {
    const [bright = 0, dim = 0] = wordsIn(value).map(Number);
    return { bright, dim, angle: 360 };
  });
  return [...held, ...shed]
    .map(({ bright, dim, angle }) => ({ bright, dim: bright + dim, angle }))
    .filter(({ dim }) => dim > 0)
    .sort((a, b) => b.dim - a.dim || b.bright - a.bright)[0];
}

/** An attacker that has left the world is taken to have been in plain sight. */
export const sees = (creature: Creature, other: Creature | undefined): boolean =>
  !has(creature, "blinded") && !(other && has(other, "invisible"));
