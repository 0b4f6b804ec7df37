import { WEEK_DAYS } from "../../core/clock";
import type { Creature } from "../../creature";
import { addUp } from "../../numbers";
import type { Ruleset } from "../../ruleset";
import { GP, priceOf, SP } from "../money";
import { LIFESTYLES, type Lifestyle, PRICE_PERCENT, settlementOf } from "../settlement";
import { FAMILIES } from "./family";
import { type HouseholdData, householdOf } from "./household";

const DUES_DAYS = 30;
const MOST_ABOVE = 3;

/** A day's expenses, taxes and entertainment. */
const DAILY_COSTS: Record<Lifestyle, readonly [number, number, number]> = {
  wretched: [5, 0, 1],
  squalid: [SP, 0, SP],
  poor: [2 * SP, 0, 2 * SP],
  modest: [GP, SP, 5 * SP],
  comfortable: [2 * GP, 2 * SP, GP],
  wealthy: [4 * GP, 8 * SP, 3 * GP],
  aristocratic: [10 * GP, 3 * GP, 10 * GP],
};

/** How a day is priced. The first whose rule is on holds. */
const TARIFFS: readonly { rule: string; daily(lifestyle: Lifestyle, community: Lifestyle): number }[] = [
  { rule: "lifestyle", daily: (lifestyle) => (lifestyle === "wretched" ? 0 : DAILY_COSTS[lifestyle][0]) },
  {
    rule: "realistic-lifestyle",
    daily: (lifestyle, community) => (addUp(DAILY_COSTS[lifestyle]) * PRICE_PERCENT[community]) / 100,
  },
];

/** Mounts and followers have none. */
export const hasUpkeep = (creature: Creature, { active }: Ruleset): boolean =>
  creature.kind === "character" && active.has("realistic-lifestyle");

/** How most people live where the party is. */
export const communityOf = (party: Creature): Lifestyle => settlementOf(party)?.system.lifestyle ?? "modest";

export const lifestylesIn = (community: Lifestyle): Lifestyle[] =>
  LIFESTYLES.slice(0, LIFESTYLES.indexOf(community) + MOST_ABOVE + 1);

/** The lifestyle chosen, or the best that this community offers. */
export function lifestyleIn(community: Lifestyle, { lifestyle }: HouseholdData): Lifestyle {
  return (
    lifestylesIn(community).findLast((one) => LIFESTYLES.indexOf(one) <= LIFESTYLES.indexOf(lifestyle)) ?? lifestyle
  );
}

export function weeklyCost(rules: Ruleset, community: Lifestyle, home: HouseholdData): number {
  const daily = TARIFFS.find(({ rule }) => rules.active.has(rule))?.daily(lifestyleIn(community, home), community) ?? 0;
  const { times } = FAMILIES[rules.active.has("family-expenses") ? home.family : "none"];
  return priceOf(rules, daily * WEEK_DAYS * times, "living");
}

/** One more day on the bill. The days of a week share its price out in whole copper, and add up to it exactly. */
export function afterADay(rules: Ruleset, community: Lifestyle, home: HouseholdData) {
  const week = weeklyCost(rules, community, home);
  const share = (days: number) => Math.floor((week * days) / WEEK_DAYS);
  const [weekday, days] = [home.days % WEEK_DAYS, home.days + 1];
  const dues = rules.active.has("assets") && days % DUES_DAYS === 0 ? home.dues : 0;
  return { days, accrued: home.accrued + share(weekday + 1) - share(weekday) + dues };
}

/** What falls due within so many days, if nothing changes on the way. */
export function dueWithin(rules: Ruleset, party: Creature, member: Creature, days: number): number {
  const community = communityOf(party);
  const home = { ...householdOf(member).system };
  let due = 0;
  for (let day = 0; day < days && hasUpkeep(member, rules); day++) {
    Object.assign(home, afterADay(rules, community, home));
    if (home.days % WEEK_DAYS === 0) [due, home.accrued] = [due + home.accrued, 0];
  }
  return due;
}
