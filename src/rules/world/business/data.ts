import type { ItemBasics } from "../../item-basics";
import type { Skill } from "../../vocabulary";

export const BUSINESS_KINDS = ["inn", "farm", "shop", "stage", "caravan"] as const;
export const BUSINESS_STATES = ["open", "unlicensed", "planned", "building", "requisitioned"] as const;
export const TRADES = ["usual", "brisk", "slack"] as const;
export const MAX_GRADE = 9;
export const LEDGER_LENGTH = 60;

/** `parts` are in copper, each under a key of "ledger.part". */
export interface LedgerEntry {
  at: number;
  kind: string;
  roll: number | null;
  parts: { key: string; copper: number }[];
  balance: number;
}

export interface BusinessData extends ItemBasics {
  kind: (typeof BUSINESS_KINDS)[number];
  grade: number;
  state: (typeof BUSINESS_STATES)[number];
  /** The id of one of the party's settlements. Empty in the wilds. */
  settlement: string;
  /** When a refused permit can be asked for again. */
  retryAt: number;
  /** Workdays still to do: on the building, or for one that is open on its next grade. */
  workdays: number;
  /** World times up to which the building work and the weeks are booked. */
  builtAt: number;
  settledAt: number;
  skill: Skill;
  /** A member's UUID and the id of its subskill. With no member, a hired master has `masterBonus`, or is missing. */
  master: string;
  subskill: string;
  masterBonus: number | null;
  hands: number;
  /** Weeks in a row without pay. */
  masterUnpaid: number;
  handsUnpaid: number;
  /** Copper. Below 0 it is debt. */
  account: number;
  /** It pays salaries on credit. */
  borrows: boolean;
  /** Percent of its debt, each week. */
  interest: number;
  trade: (typeof TRADES)[number];
  /** A natural 1 or 20 has its further effects, and `lucky` is the advantage left by a 20. */
  fortunes: boolean;
  lucky: boolean;
  ledger: LedgerEntry[];
}

export const HIRELING_KINDS = ["laborer", "skilled", "mercenary"] as const;
export const DEMANDS = ["usual", "common", "rare"] as const;
export const DANGERS = ["retainer", "lethal", "deadly"] as const;
export const TEMPERS = ["steady", "chaotic", "evil"] as const;
export const MAX_MODIFIER = 28;
export const MAX_HIRED = 1000;

export interface HirelingData extends ItemBasics {
  kind: (typeof HIRELING_KINDS)[number];
  count: number;
  modifier: number;
  cr: number;
  temper: (typeof TEMPERS)[number];
  /** Copper a day for each, as agreed. */
  wage: number;
  paidUntil: number;
  /** The common purse pays a further week whenever the time is up. */
  keptOn: boolean;
}
