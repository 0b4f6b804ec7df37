import type { Creature } from "../creature";
import type { Play } from "../engine/play";
import { settleWages } from "./business/hiring";
import { settleBusinesses } from "./business/settle";

/** Something of a party's that runs on while it is elsewhere. It keeps the time up to which it is settled. */
type Account = (play: Play, party: Creature, until: number) => void;

const ACCOUNTS: readonly Account[] = [settleBusinesses, settleWages];

/** Whatever moves the clock for a party calls this, so that no week is missed or paid twice. */
export function settleAccounts(play: Play, party: Creature, until: number): void {
  for (const settle of ACCOUNTS) settle(play, party, until);
}
