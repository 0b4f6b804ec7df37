import { HOUR, liveUntil, MINUTE } from "../../core/clock";
import { termsOf } from "../../core/rest";
import { defineAction } from "../../engine/action";
import type { Play, Procedure } from "../../engine/play";
import { Refusal, t } from "../../text";
import { settleAccounts } from "../accounts";
import { pitchCamp } from "../camp/camp";
import { breakCamp, hasCooked, hoursSearched } from "../camp/site";
import { livingMembers } from "../company";
import { nightKind, type Suppers, sleepOvernight } from "../overnight";
import { dayTermsIn, haveSupper } from "../party/day";
import { beginNewDay } from "../party/day-ended";
import { settlementOf } from "../settlement";
import { marchingUnder, marchOn } from "./going";
import { clockFace, FRESH_DAY, isDark, MINUTES_AN_HOUR, nextSunrise } from "./hours";
import { landOf } from "./land";
import { playedBy } from "./picks";
import { record } from "./route";
import { beginTurn, journeyNow, requireCurrent, type Turn, turnSchema } from "./turns";

export const campOnRoute = defineAction({
  kind: "journeyCamp",
  askedBy: "gm",
  icon: "rest",
  schema: turnSchema,
  title: ({ day }) => t("journey.title.camp", { day }),
  run(play, turn) {
    const { now } = play.stage;
    const { party, state, segment, camps } = beginTurn(play, turn, ["leg", "camp"]);
    if (!camps) throw new Refusal("cannotTravel", { why: t("journey.noCamp") });
    record(play, party, { camped: true, setOut: state.setOut ?? now });
    const onLastLeg = (task: string) => playedBy(livingMembers(play.stage, party), task, turn.journey, turn.turn);
    play.next(pitchCamp, {
      party: party.id,
      land: landOf(segment),
      scouts: onLastLeg("scout"),
      watchers: onLastLeg("watch"),
      // A march that ends at sunset has had the light to look by.
      isDark: isDark(state.marched > 0 ? now - MINUTE : now, segment.season),
      marched: Math.floor(state.marched / MINUTES_AN_HOUR),
      pace: marchOn(play.stage, party, state, segment, false).pace,
    });
  },
});

/** `from` is the world time as the card began, and `until` the morning. */
interface Night extends Turn {
  from: number;
  until: number;
}

export const travelWake: Procedure<Night> = {
  kind: "travelWake",
  gathers: true,
  run(play, night) {
    const { from, until, day } = night;
    const party = requireCurrent(play, night);
    record(play, party, { ...FRESH_DAY, day: day + 1 }, [{ say: "night", place: settlementOf(party)?.name ?? "" }]);
    breakCamp(play, party);
    beginNewDay(play, party);
    play.at(from, () => play.advanceClock(until - from, "rest"));
    settleAccounts(play, party, until);
    play.log?.say(null, t("journey.leg.morning", { time: clockFace(until), day: day + 1 }));
  },
};

const secondsAsleep = ({ rules }: Play) => termsOf(rules, nightKind(rules)).seconds;

export const travelSleep: Procedure<Night & { fed: Suppers }> = {
  kind: "travelSleep",
  gathers: true,
  run(play, { fed, ...night }) {
    requireCurrent(play, night);
    const { party, state, segment } = journeyNow(play.stage, night.party);
    const march = marchOn(play.stage, party, state, segment, false);
    const isSheltered = settlementOf(party) !== undefined || marchingUnder(play.rules).shelters(play, march);
    if (!isSheltered) play.log?.say(null, t("journey.noShelter"), "bad");
    const start = night.until - secondsAsleep(play);
    // A day's journey holds one night, so the limit would only catch a dawn that comes earlier than the last.
    if (isSheltered) sleepOvernight(play, march.members, { start, fed, withLimits: false, mends: state.mends });
    else for (const member of march.members) liveUntil(play, member, night.until);
    play.next(travelWake, night);
  },
};

export const travelSupper: Procedure<Night> = {
  kind: "travelSupper",
  run(play, night) {
    const { party, segment, state } = journeyNow(play.stage, night.party);
    const fed = haveSupper(play, party, dayTermsIn(segment, state.camped && hasCooked(party)));
    play.next(travelSleep, { ...night, fed });
  },
};

export const passNight = defineAction({
  kind: "journeyNight",
  askedBy: "gm",
  icon: "rest",
  schema: turnSchema,
  title: ({ day }) => t("journey.title.night", { day }),
  run(play, turn) {
    const { now } = play.stage;
    const { party, state, segment, camps } = beginTurn(play, turn, ["leg", "camp", "night"]);
    if (camps && !state.camped) throw new Refusal("cannotTravel", { why: t("journey.due.camp") });
    const settled = now + (state.camped ? hoursSearched(party) * HOUR : 0);
    const until = Math.max(settled + secondsAsleep(play), nextSunrise(now, segment.season));
    play.next(travelSupper, { ...turn, from: now, until }, "", true);
  },
});
