import { siege } from "../../../packs/siege/index.ts";
import { creatureFrom } from "../../../src/rules/actor-source.ts";

export * from "../support/index.js";

/** A pack's weapon or structure. `gun` is merged into a weapon's artillery, which is loaded unless it says otherwise. */
export function thing(name, gun = {}) {
  const made = creatureFrom(siege.documents.find((entry) => entry.name === name));
  for (const { system } of made.items) Object.assign(system, { loaded: system.loading }, gun);
  return made;
}

/** Aim +10, 4d10 impaling, Medium, a crew of 1 and 2 actions to load. */
export const ballista = (gun) => thing("Ballista, 1 lb.", gun);
/** Aim +3, 13d10 crushing, 250/800/1000 ft., Huge, a crew of 25 and 1,225 actions to load. */
export const trebuchet = (gun) => thing("Trebuchet, Small, 25 lb.", gun);
/** Aim +6, 5d12 explosive, Large. */
export const rabinet = (gun) => thing("Rabinet, 0.6 lb.", gun);

export const gunOf = (seat) => seat.data.items[0].system;

/** By the unnamed crew, who add +2, unless the order names an `actor`. */
export const work = (table, kind, weapon, order = {}) =>
  table.do(`${kind}Siege`, { actor: weapon, weapon, ...order }, order);

export const refused = (key) => ({ reason: { key: `refusal.${key}` } });
