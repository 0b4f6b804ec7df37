import { catalog } from "../../../packs/srd/index.ts";
import { roomOf } from "../../../src/rules/inventory/arrangement.ts";
import { GEAR_TYPES } from "../../../src/rules/items.ts";

export * from "../support/index.js";
export { catalog };

let count = 0;
export const newId = () => `thing${++count}`;

/** Any piece of gear from the compendia, with an id of its own. */
export function thing(name, changes = {}) {
  const { type, system, name: title } = catalog.find(GEAR_TYPES, name);
  return { _id: newId(), name: title, type, system: { ...system, place: "prepared", ...changes } };
}

export const inside = ({ _id }, place = "stowed") => ({ container: _id, place });

export const purse = (coins) => ({ pp: 0, gp: 0, ep: 0, sp: 0, cp: 0, ...coins });

export const roomAt = (table, seat) => roomOf(seat.data, table.rules.tuning);

export const placeOf = (table, seat, name) => roomAt(table, seat).placements.get(seat.item(name)._id).place;

export const holdings = (seat) => seat.data.items.map(({ name, system }) => `${system.quantity} ${name}`);
