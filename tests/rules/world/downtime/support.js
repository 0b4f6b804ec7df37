import { seededOracle } from "../../../../src/rules/dice/seeded.ts";
import { blankHouseholdData } from "../../../../src/rules/world/downtime/household.ts";
import { ada } from "../../support/creatures.js";
import { camp } from "../../support/table.js";
import { party, purse, seed, settlement } from "../support.js";

export function household({ plan, ...changes } = {}) {
  const blank = blankHouseholdData();
  const system = { ...blank, ...changes, plan: { ...blank.plan, id: "plan", ...plan } };
  return { _id: "home", name: "Household", type: "household", system };
}

/** Ada, with so much copper and this household. */
export const resident = (copper, home = {}, { gear = [], ...more } = {}) =>
  ada({ ...purse(copper), gear: [household(home), ...gear], ...more });

/** A party in a town. Risks are off unless `rules` brings them back. */
export function inTown(members, { community = "modest", rules, copper } = {}) {
  const gear = [settlement("Town", { lifestyle: community })];
  const names = members.map(({ name }) => name);
  const options = { rules: { "lifestyle-risks": false, ...rules } };
  const [table, company, ...seats] = camp(party(names, { gear, copper }), ...members, options);
  const pass = (days, { dice = 1, ...more } = {}) =>
    table.do("passDowntime", { party: company, days, ...more }, seed(dice));
  return { table, company, seats, pass };
}

export const homeOf = (seat) => seat.data.items.find(({ type }) => type === "household").system;

/** A seed whose first dice, of these sizes, show these faces. */
export function seedFor(...dice) {
  for (let from = 1; ; from++) {
    const oracle = seededOracle(from);
    if (dice.every(([faces, result]) => oracle.roll({ count: 1, faces })[0] === result)) return from;
  }
}
