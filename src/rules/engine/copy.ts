import type { Creature } from "../creature";
import { SLOT_KEYS } from "../powers/data";
import { keyed } from "../vocabulary";

/** Copies the objects on the way to each counter and list, which are all that play changes in place. */
export function copyForPlay(creature: Creature): Creature {
  const { id, name, kind, system, items, statuses, inCombat, place, hidden, reading, figures } = creature;
  const { attributes, wounds, resources, details } = system;
  // Field by field, so that every copy has one shape and the engine keeps the rules on their fast path.
  return {
    id,
    name,
    kind,
    items,
    statuses,
    inCombat,
    hidden,
    reading,
    figures,
    place: place && { initiative: place.initiative, acted: place.acted, current: place.current },
    system: {
      ...system,
      attributes: { ...attributes, hp: { ...attributes.hp }, hd: { ...attributes.hd }, death: { ...attributes.death } },
      wounds: { ...wounds, risks: [...wounds.risks], open: [...wounds.open] },
      resources: { ...resources, superiority: { ...resources.superiority } },
      details: { ...details, xp: { ...details.xp } },
      spells: keyed(SLOT_KEYS, (key) => ({ ...system.spells[key] })),
      currency: { ...system.currency },
      advancement: { ...system.advancement },
      persona: { ...system.persona },
      vitality: { ...system.vitality },
      injuryTokens: [...system.injuryTokens],
      conditions: [...system.conditions],
    },
  };
}
