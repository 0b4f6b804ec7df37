import * as v from "valibot";
import { DAY } from "../../core/clock";
import { why } from "../../core/moves";
import { defineAction, reference, wholeNumber } from "../../engine/action";
import { requireRule } from "../../require-rule";
import { Refusal, type Text, t } from "../../text";
import { daysText } from "../activity";
import { livingMembers, requireParty } from "../company";
import { describeCopper } from "../money";
import { nightKind } from "../overnight";
import { unattended } from "../unattended";
import { rest } from "./activities";
import { SHORTFALLS } from "./living";
import { bedRest } from "./resting";
import { downtime } from "./rules";
import { Stay } from "./stay";
import { summarize } from "./summary";
import { Takings } from "./takings";

export const MAX_DOWNTIME_DAYS = 371;

export const dayAt = (time: number): number => Math.floor(time / DAY);

function requirePaid(stays: readonly Stay[]): void {
  const [first, ...others] = stays
    .filter(({ bills }) => bills.short > 0)
    .map(({ member, bills }): Text => t("upkeep.short", { name: member.name, sum: describeCopper(bills.short) }));
  if (first)
    throw new Refusal("upkeepUnpaid", { who: others.reduce((list, next) => t("upkeep.and", { list, next }), first) });
}

export const passDowntime = defineAction({
  kind: "passDowntime",
  askedBy: "gm",
  icon: "activity",
  schema: v.object({
    party: reference,
    days: wholeNumber(1, MAX_DOWNTIME_DAYS),
    shortfall: v.optional(v.picklist(SHORTFALLS), "refuse"),
    /** The world's day as the GM saw it. */
    from: v.optional(v.pipe(v.number(), v.integer())),
  }),
  title: ({ days }) => t("downtime.title", { days: daysText(days) }),
  run(play, { party: id, days, shortfall, from }) {
    const { stage, rules, log } = play;
    const { now } = stage;
    requireRule(rules, downtime);
    if (from !== undefined && from !== dayAt(now)) throw new Refusal("downtimePassed");
    const party = requireParty(stage, id);
    const stays = livingMembers(stage, party).map((member) => new Stay(party, member, shortfall));
    const fighter = stays.find(({ member }) => member.inCombat)?.member;
    if (fighter)
      throw new Refusal("illegal", { name: fighter.name, what: t("partyTab.downtime"), why: why("inCombat") });

    const takings = new Takings(party);
    const accounts = unattended(play, (own) => {
      for (let day = 1; day <= days; day++)
        own.at(now + day * DAY, () => {
          takings.settle(own, stays);
          for (const stay of stays) stay.passDay(own, day, day === days);
        });
    });
    requirePaid(stays);
    play.advanceClock(days * DAY, "downtime");
    if (!log) return;
    log.say(null, days > 1 ? t("rest.daysPass", { days }) : t("rest.passes.full"));
    for (const stay of stays) {
      summarize(log, stay);
      const abed = stay.spent.get(rest.id);
      log.announce("rest", stay.member, { kind: abed ? bedRest(rules) : nightKind(rules), days: abed ?? days });
    }
    takings.tell(log, accounts);
  },
});
