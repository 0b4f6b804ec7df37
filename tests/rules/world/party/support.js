import { blankEquipmentData } from "../../../../src/rules/inventory/data.ts";
import { liveOffStores } from "../../../../src/rules/world/party/day.ts";
import { PROVISIONS } from "../../../../src/rules/world/party/provisions.ts";
import { camp, item } from "../../support/index.js";
import { party, playOn } from "../support.js";

let made = 0;

export function stock(key, quantity, more = {}) {
  const { name, system } = PROVISIONS[key];
  return { _id: `stock${made++}`, name, type: "equipment", system: { ...system, quantity, ...more } };
}

export function waterskin(more = {}) {
  const system = { ...blankEquipmentData(), kind: "waterskin", ...more };
  return { _id: `skin${made++}`, name: "Waterskin", type: "equipment", system };
}

export const mount = (name, changes) => ({ ...item(name, changes), _id: `mount${made++}` });

/** The table, the party and its members. Sickness, which rolls every day, is off unless `rules` switch it on. */
export function onTheRoad(members, gear = [], { rules, copper, ...options } = {}) {
  const names = members.map(({ name }) => name);
  return camp(party(names, { gear, copper }), ...members, { rules: { sickness: false, ...rules }, ...options });
}

/** Resolves to the cards, with what `liveOffStores` returned as `fed`. */
export async function endDay(table, { dice, ...terms } = {}) {
  let fed;
  const live = (play) => {
    fed = liveOffStores(play, play.creature("Party"), terms);
  };
  return Object.assign(await playOn(table, live, { dice }), { fed });
}

export const countOf = (seat, name) =>
  seat.data.items.filter((held) => held.name === name).reduce((total, { system }) => total + system.quantity, 0);
