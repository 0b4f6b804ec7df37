import { liveUntil } from "../../core/clock";
import { gainExhaustion } from "../../core/exhaustion";
import type { Procedure } from "../../engine/play";
import { t } from "../../text";
import { strainMounts } from "../party/mounts";
import { rollCheck } from "../trial";
import { forcedMarchDc, type Pace, SAFE_HOURS } from "./data";
import { marchingUnder, marchOn } from "./going";
import { isAble } from "./guide";
import { MINUTES } from "./hours";
import { periodsEnded, type Span } from "./marching";
import { journeyNow } from "./turns";

interface Toil {
  party: string;
  pace: Pace;
  span: Span;
}

/** The hours past the eighth that end within a span. */
const forcedHours = (span: Span) =>
  periodsEnded(span, MINUTES)
    .filter((hour) => hour > SAFE_HOURS)
    .map((hour) => ({ hour, dc: forcedMarchDc(hour), key: `hour${hour}` }));

/** `passed` is the segment that the leg began on, and `overworked` a second Exhausting activity in one day. */
export const travelToil: Procedure<Toil & { actor: string; passed: number; end: number; overworked: boolean }> = {
  kind: "travelToil",
  run(play, { party: id, pace, span, actor, passed, end, overworked }) {
    const member = play.creature(actor);
    const { party, state, segment } = journeyNow(play.stage, id);
    const march = { ...marchOn(play.stage, party, state, state.segments[passed] ?? segment, false), pace };
    const { forced, wear } = marchingUnder(play.rules);
    const { kind, parts } = forced(pace);
    liveUntil(play, member, end);
    play.at(end, () => {
      if (overworked) gainExhaustion(play, member, "twoExhausting");
      if (isAble(member)) wear(play, march, member, span);
      for (const { hour, dc, key } of march.ride.allRide ? [] : forcedHours(span)) {
        if (!isAble(member)) break;
        const way = kind === "save" ? ({ save: "con" } as const) : ({ ability: "con" } as const);
        const terms = { dc, key, press: false, parts: parts.filter(({ value }) => value !== 0) };
        if (rollCheck(play, member, t("journey.forcedHour", { hour }), [way], terms).margin < 0)
          gainExhaustion(play, member, "forcedMarch");
      }
    });
  },
};

export const mountsToil: Procedure<Toil> = {
  kind: "mountsToil",
  run(play, { party, pace, span }) {
    const parts = marchingUnder(play.rules)
      .forced(pace)
      .parts.filter(({ value }) => value !== 0);
    for (const { dc, key } of forcedHours(span)) strainMounts(play, play.creature(party), dc, key, parts);
  },
};
