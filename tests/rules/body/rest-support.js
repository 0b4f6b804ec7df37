import { ada, camp } from "../support/index.js";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** Ada and a healer whose Medicine is +0. `wounds` are opened on Ada, and `kits` go to the healer. */
export async function sickbed({ wounds = 0, kits = ["Healer's Kit"], healer, rules, ...patient } = {}) {
  const seats = camp(ada(patient), ada({ name: "Maud", gear: kits, ...healer }), { rules });
  if (wounds > 0) await seats[0].give(seats[1], "wounds", "slashing", { count: wounds });
  return seats;
}

/** The GM's rest. The options hold the script, the order, and the plan that each member follows. */
export function rest(table, seats, kind, { dice, days, advance, ignoreLimits, ...plan } = {}) {
  const members = [seats].flat().map(({ id }) => ({ actor: id, ...plan }));
  return table.do("partyRest", { kind, members, days, advance, ignoreLimits }, { dice });
}

export const diceSpent = (seat) => seat.system.attributes.hd.spent;
export const maximum = (seat) => seat.system.attributes.hp.max;
export const spent = (count) => ({ attributes: { hd: { spent: count } } });
export const usesOf = (seat, kit = "Healer's Kit") => seat.item(kit).system.uses;

/** Puts on a mark that only play would leave. */
export function bear(seat, key, more) {
  const blank = { ends: "never", turns: 1, endsAt: null, count: 0, source: "", other: "", item: "", since: 0 };
  seat.system.conditions.push({ id: `${key}${seat.system.conditions.length}`, key, ...blank, ...more });
}
