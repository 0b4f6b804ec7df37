import { liveUntil } from "../../core/clock";
import { gainExhaustion } from "../../core/exhaustion";
import type { Procedure } from "../../engine/play";
import { t } from "../../text";
import { isAble } from "../company";
import { strainMounts } from "../party/mount-hardship";
import { rollCheck } from "../trial";
import { forcedMarchDc, type Pace, SAFE_HOURS } from "./data";
import { forcedMarchTerms, marchingUnder, marchOn } from "./going";
import { MINUTES_AN_HOUR } from "./hours";
import { periodsEnded, type Span } from "./marching";
import { journeyNow } from "./turns";

interface Toil {
  party: string;
  pace: Pace;
  span: Span;
}

/** The hours past the eighth that end within a span. */
const forcedHours = (span: Span) =>
  periodsEnded(span, MINUTES_AN_HOUR)
    .filter((hour) => hour > SAFE_HOURS)
    .map((hour) => ({ hour, dc: forcedMarchDc(hour), key: `hour${hour}` }));

/** `passed` is the segment that the leg began on, and `overworked` a second Exhausting activity in one day. */
export const travelToil: Procedure<Toil & { actor: string; passed: number; end: number; overworked: boolean }> = {
  kind: "travelToil",
  run(play, { party: id, pace, span, actor, passed, end, overworked }) {
    const member = play.creature(actor);
    const { party, state, segment } = journeyNow(play.stage, id);
    const march = { ...marchOn(play.stage, party, state, state.segments[passed] ?? segment, false), pace };
    const { wear } = marchingUnder(play.rules);
    const { kind, parts } = forcedMarchTerms(play.rules, pace);
    liveUntil(play, member, end);
    play.at(end, () => {
      if (overworked) gainExhaustion(play, member, "twoExhausting");
      if (isAble(member)) wear(play, march, member, span);
      for (const { hour, dc, key } of march.ride.allRide ? [] : forcedHours(span)) {
        if (!isAble(member)) break;
        const way = kind === "save" ? ({ save: "con" } as const) : ({ ability: "con" } as const);
        const terms = { dc, key, press: false, parts };
        if (rollCheck(play, member, t("journey.forcedHour", { hour }), [way], terms).margin < 0)
          gainExhaustion(play, member, "forcedMarch");
      }
    });
  },
};

export const mountsToil: Procedure<Toil> = {
  kind: "mountsToil",
  run(play, { party, pace, span }) {
    const parts = forcedMarchTerms(play.rules, pace).parts;
    for (const { dc, key } of forcedHours(span)) strainMounts(play, play.creature(party), dc, key, parts);
  },
};
