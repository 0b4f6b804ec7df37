import { applyBuild } from "./build";
import type { Listed } from "./catalog";
import type { Creature, CreatureData } from "./creature";

/** A whole actor as it is stored, ready for a pack or to be created. */
export interface ActorSource {
  name: string;
  type: "character" | "npc" | "siege" | "structure";
  img?: string;
  system: CreatureData;
  items: Listed[];
  prototypeToken?: object;
}

/** The snapshot that the rules would take of it. */
export function creatureFrom(source: ActorSource, id = source.name): Creature {
  const { name, type, system, items } = structuredClone(source);
  const creature: Creature = {
    id,
    name,
    kind: type === "character" ? type : "npc",
    system,
    items,
    statuses: [],
    inCombat: false,
    hidden: false,
  };
  applyBuild(creature);
  return creature;
}
