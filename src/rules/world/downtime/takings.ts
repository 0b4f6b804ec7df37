import type { Creature } from "../../creature";
import type { Play, Transcript } from "../../engine/play";
import type { Note } from "../../engine/record";
import { playOut } from "../../engine/straight";
import { itemsOfType } from "../../items";
import { t } from "../../text";
import { settleAccounts } from "../accounts";
import { describeCopper, heldBy } from "../money";
import { digest, wordingOf } from "./digest";
import type { Stay } from "./stay";

/** What each settling says of its own weeks. The summary tells the whole time's instead. */
const PARTIAL = ["business.made", "business.lost", "hireling.paid"];

/** The party's accounts over a stay. They are settled day by day, so that a master's salary can meet its upkeep. */
export class Takings {
  readonly #opening: Map<string, number>;
  #wages = 0;

  constructor(readonly party: Creature) {
    this.#opening = new Map(itemsOfType(party, "business").map(({ _id, system }) => [_id, system.account]));
  }

  settle(play: Play, stays: readonly Stay[]): void {
    const { party } = this;
    this.#wages += heldBy(party);
    for (const stay of stays) stay.salary -= heldBy(stay.member);
    playOut(play, (own) => settleAccounts(own, party, own.stage.now));
    this.#wages -= heldBy(party);
    for (const stay of stays) stay.salary += heldBy(stay.member);
  }

  tell(log: Transcript, said: readonly Note[]): void {
    const { party } = this;
    log.notes.push(...digest(said.filter((note) => !PARTIAL.includes(wordingOf(note)))));
    for (const { _id, name, system } of itemsOfType(party, "business")) {
      const change = system.account - (this.#opening.get(_id) ?? 0);
      if (change === 0 || system.state !== "open") continue;
      const sums = { name, sum: describeCopper(Math.abs(change)), account: describeCopper(system.account) };
      log.say(
        party,
        t(change < 0 ? "downtime.businessLost" : "downtime.businessMade", sums),
        change < 0 ? "bad" : "good",
      );
    }
    if (this.#wages > 0) log.say(party, t("downtime.wages", { sum: describeCopper(this.#wages) }));
  }
}
