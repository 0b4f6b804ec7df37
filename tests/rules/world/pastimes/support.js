import { expect } from "vitest";
import { ada } from "../../support/creatures.js";
import { english } from "../../support/english.js";
import { inTown } from "../downtime/support.js";
import { copperOf, purse } from "../support.js";

/** Ada, with 1,000 gp and +0 on every check, in a town with Bram. */
export function atLeisure(rule, activity, { copper = 100_000, rules, ...own } = {}) {
  const members = [ada({ ...purse(copper), ...own }), ada({ name: "Bram", level: 9 })];
  const { table, company, seats } = inTown(members, { rules: { [rule]: true, ...rules } });
  const [hero] = seats;
  const undertake = (choices, ...dice) =>
    table.do("undertake", { actor: hero, party: company, activity, choices }, { dice });
  return {
    table,
    hero,
    undertake,
    gain: () => copperOf(table, hero) - copper,
    async expectRefusal(choices, words) {
      const before = table.snapshot();
      expect(await undertake(choices).catch(({ reason }) => english(reason))).toMatch(words);
      expect(table.snapshot()).toEqual(before);
    },
  };
}

export const faction = (changes) => ({
  _id: "guild",
  name: "Lamplighters",
  type: "faction",
  system: { rank: 0, renown: 0, requirement: "Clear the cellars", requirementMet: true, ...changes },
});
