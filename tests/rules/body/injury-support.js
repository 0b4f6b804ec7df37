import { ada, camp, creature, d20, item, totalling } from "../support/index.js";

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** +2 in Medicine. */
export const doctor = (options) =>
  creature("Doc", { skills: { med: 1 }, gear: [item("Surgeon's Kit", { uses: 30, maxUses: 30 })], ...options });

/** A Medicine check by the doctor that comes to `total`, with any further dice. */
export const scoring = (total, ...dice) => ({ bonus: String(total - 12), dice: [d20(10), dice] });

/** Two tokens and a Severity of 20 make the injury roll a bare d20. */
export async function suffer(table, actor, type, roll, ...dice) {
  await table.give(actor, "tokens", type, { count: 2 });
  return table.do("resolveInjuries", { actor }, { dice: [totalling(3, 8, 20), d20(roll), dice] });
}

let copies = 0;

/** Edits a creature's stored data as a sheet does, and lets the rules follow. */
export function byHand(table, seat, edit, options) {
  edit(seat.data);
  const choices = Object.fromEntries([...table.rules.active].map((id) => [id, true]));
  return table.setRules(choices, options);
}

/** An injury from the compendium, with any changes, is dropped on the sheet. */
export function drop(table, seat, name, changes = {}, options = {}) {
  const injury = { ...item(name, { since: table.now, ...changes }), _id: `copy${++copies}` };
  return byHand(table, seat, ({ items }) => items.push(injury), options);
}

export function erase(table, seat, name) {
  return byHand(table, seat, ({ items }) => items.splice(items.indexOf(seat.item(name)), 1));
}

/** Ada with these injuries, and a doctor. The table's options may come last, with `patient` for hers. */
export async function ward(...names) {
  const { patient, ...options } = typeof names.at(-1) === "object" ? names.pop() : {};
  const [table, hero, doc] = camp(ada(patient), doctor(), options);
  for (const name of names) await drop(table, hero, name);
  return [table, hero, doc];
}

export function rest(table, { id }, kind, { days, advance, ...options } = {}) {
  return table.do("partyRest", { kind, days, advance, ignoreLimits: true, members: [{ actor: id }] }, options);
}

export const maximum = (seat) => seat.system.attributes.hp.max;
