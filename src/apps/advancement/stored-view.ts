import { type CreatureActor, viewOf } from "../../referee/actors";
import type { Creature, CreatureData } from "../../rules/creature";

/** The actor without what classes and effects add. */
export function storedView(actor: CreatureActor): Creature {
  return { ...viewOf(actor), system: actor._source.system as unknown as CreatureData, reading: undefined };
}
