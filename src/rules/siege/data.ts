import type { ItemBasics } from "../item-basics";

export interface ArtilleryData extends ItemBasics {
  /** Actions spent on loading it so far. */
  loaded: number;
}

/** The part of a creature's data that only a siege weapon or a structure uses. */
export interface ObjectData {
  object: { threshold: number };
}

export function blankObjectData(): ObjectData {
  return { object: { threshold: 0 } };
}
