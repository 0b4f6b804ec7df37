import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import { settleWages, waiveWages } from "./business/payroll";
import { hirelings, runningABusiness } from "./business/rules";
import { settleBusinesses, skipWeeks } from "./business/settle";

/** Each of these runs on while the party is elsewhere, and keeps the time up to which it is settled. */
const ACCOUNTS = [
  { rule: runningABusiness, settle: settleBusinesses, skip: skipWeeks },
  { rule: hirelings, settle: settleWages, skip: waiveWages },
];

/** Whatever moves the clock for a party calls this, so that no week is missed or paid twice. */
export function settleAccounts(play: Play, party: Creature, until: number): void {
  for (const { rule, settle, skip } of ACCOUNTS) (play.rules.active.has(rule.id) ? settle : skip)(play, party, until);
}

/** The time up to then costs and earns nothing, as does any that passes while an account's rule is off. */
export function skipAccounts(play: Play, party: Creature, until: number): void {
  for (const { skip } of ACCOUNTS) skip(play, party, until);
}
