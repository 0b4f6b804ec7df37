import { WEEK, WEEK_DAYS } from "../../core/clock";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { itemsOfType } from "../../items";
import { Refusal, t } from "../../text";
import { describeCopper, heldBy, pay } from "../money";
import type { HirelingData } from "./data";

/** The further weeks that keeping them on takes, and what those cost. */
export function wagesUntil({ paidUntil, wage, count }: HirelingData, until: number) {
  const weeks = Math.max(0, Math.ceil((until - paidUntil) / WEEK));
  return { weeks, owed: wage * count * weeks * WEEK_DAYS };
}

/** Nothing is owed for the time up to then. */
export function waiveWages(play: Play, party: Creature, until: number): void {
  for (const { _id, system } of itemsOfType(party, "hireling"))
    if (system.paidUntil < until) play.patchItem(party, _id, { paidUntil: until }, "wages");
}

/** Those who are kept on are paid for each week that begins before `until`. The others leave when their time is up. */
export function settleWages(play: Play, party: Creature, until: number): void {
  for (const hireling of itemsOfType(party, "hireling")) {
    const { _id, name, system } = hireling;
    if (system.paidUntil >= until) continue;
    if (!system.keptOn) {
      play.remove(party, "items", hireling, "wages");
      play.log?.say(party, t("hireling.leaves", { name }), "aside");
      continue;
    }
    const { weeks, owed } = wagesUntil(system, until);
    if (owed > heldBy(party))
      throw new Refusal("wagesUnpaid", { name, price: describeCopper(owed), held: describeCopper(heldBy(party)) });
    pay(play, party, owed, "wages");
    play.use({ id: _id });
    play.patchItem(party, _id, { paidUntil: system.paidUntil + weeks * WEEK }, "wages");
    play.log?.say(party, t("hireling.paid", { name, weeks, sum: describeCopper(owed) }));
  }
}
