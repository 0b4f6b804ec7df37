import { DAY, WEEK } from "../../core/clock";
import type { Creature } from "../../creature";
import type { Play } from "../../engine/play";
import { itemsOfType } from "../../items";
import { totalOf } from "../../numbers";
import { t } from "../../text";
import { describeCopper } from "../money";
import { book, gradeToBuild, placeOf, requireBusiness } from "./books";
import type { BusinessData } from "./data";
import { gradeFigures, permitsIn } from "./tables";
import { runWeek } from "./week";

/** The most weeks that one step books. A clock that has leapt further is caught up with in several. */
const MOST_WEEKS = 520;

/** The base cost hires the settlement's own, and the party's laborers join them. */
export function buildersFor(party: Creature, business: BusinessData, at: number): number {
  const laborers = itemsOfType(party, "hireling").filter(
    ({ system }) => system.kind === "laborer" && system.paidUntil > at,
  );
  return permitsIn(placeOf(party, business)).builders + totalOf(laborers, ({ system }) => system.count);
}

/** Returns whether a day's work was still to be done by then. */
function buildOneDay(play: Play, party: Creature, id: string, until: number): boolean {
  const { name, system } = requireBusiness(party, id);
  const builtAt = system.builtAt + DAY;
  if (system.workdays === 0 || builtAt > until) return false;
  const workdays = Math.max(0, system.workdays - buildersFor(party, system, system.builtAt));
  play.patchItem(party, id, { workdays, builtAt }, "business");
  if (workdays > 0) return true;
  const isNew = system.state === "building";
  const grade = gradeToBuild(system);
  const hands = Math.max(system.hands, gradeFigures(play.rules, grade).hands);
  const changes = isNew ? { state: "open" as const, settledAt: builtAt } : { grade, hands };
  play.at(builtAt, () => book(play, party, id, { kind: isNew ? "opened" : "upgraded" }, changes));
  play.log?.say(party, t(isNew ? "business.opens" : "business.grows", { name, grade }), "good");
  return true;
}

function requisitionIfRuined(play: Play, party: Creature, id: string): void {
  const { name, system } = requireBusiness(party, id);
  if (-system.account * 2 < gradeFigures(play.rules, system.grade).cost) return;
  book(
    play,
    party,
    id,
    { kind: "requisitioned", parts: { forfeit: -system.account } },
    { state: "requisitioned", workdays: 0 },
  );
  play.log?.say(party, t("business.requisitioned", { name }), "grave");
}

function settleBusiness(play: Play, party: Creature, id: string, until: number): void {
  const held = () => requireBusiness(party, id).system;
  const before = held().account;
  let weeks = 0;
  for (; weeks < MOST_WEEKS; weeks++) {
    const weekEnd = () => (held().state === "open" ? held().settledAt + WEEK : Infinity);
    while (buildOneDay(play, party, id, Math.min(until, weekEnd())));
    const end = weekEnd();
    if (end > until) break;
    play.at(end, () => {
      runWeek(play, party, requireBusiness(party, id));
      play.patchItem(party, id, { settledAt: end }, "business");
      requisitionIfRuined(play, party, id);
    });
  }
  if (weeks === 0 || held().state !== "open") return;
  const { name, system } = requireBusiness(party, id);
  const change = system.account - before;
  const values = { name, weeks, sum: describeCopper(Math.abs(change)), account: describeCopper(system.account) };
  play.log?.say(party, t(change < 0 ? "business.lost" : "business.made", values), change < 0 ? "bad" : "good");
}

/** The whole weeks and workdays up to then go by with nothing booked or built. */
export function skipWeeks(play: Play, party: Creature, until: number): void {
  const past = (from: number, span: number) => from + Math.max(0, Math.floor((until - from) / span)) * span;
  for (const { _id, system } of itemsOfType(party, "business")) {
    if (system.state === "open") play.patchItem(party, _id, { settledAt: past(system.settledAt, WEEK) }, "business");
    if (system.workdays > 0) play.patchItem(party, _id, { builtAt: past(system.builtAt, DAY) }, "business");
  }
}

export function settleBusinesses(play: Play, party: Creature, until: number): void {
  for (const { _id } of itemsOfType(party, "business")) settleBusiness(play, party, _id, until);
}
