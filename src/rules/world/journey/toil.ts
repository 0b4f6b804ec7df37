import { liveUntil } from "../../core/clock";
import { gainExhaustion } from "../../core/exhaustion";
import type { Procedure } from "../../engine/play";
import { isAble } from "../company";
import { isAfoot } from "../party/mounts";
import type { Pace } from "./data";
import { forceMounts, forceWalker } from "./forced-march";
import { marchingUnder, marchOn } from "./going";
import { MINUTES_AN_HOUR } from "./hours";
import { periodsEnded, type Span } from "./marching";
import { journeyNow } from "./turns";

interface Toil {
  party: string;
  pace: Pace;
  span: Span;
}

const hoursOf = ({ pace, span }: Toil) =>
  periodsEnded(span, MINUTES_AN_HOUR).map((hour) => ({ hour, pace, key: `hour${hour}` }));

/** `passed` is the segment that the leg began on, and `overworked` a second Exhausting activity in one day. */
export const travelToil: Procedure<Toil & { actor: string; passed: number; end: number; overworked: boolean }> = {
  kind: "travelToil",
  run(play, toil) {
    const { party: id, pace, span, actor, passed, end, overworked } = toil;
    const member = play.creature(actor);
    const { party, state, segment } = journeyNow(play.stage, id);
    const march = { ...marchOn(play.stage, party, state, state.segments[passed] ?? segment, false), pace };
    const { wear } = marchingUnder(play.rules);
    liveUntil(play, member, end);
    play.at(end, () => {
      if (overworked) gainExhaustion(play, member, "twoExhausting");
      if (isAble(member)) wear(play, march, member, span);
      if (isAfoot(march.ride, member)) for (const hour of hoursOf(toil)) forceWalker(play, member, hour);
    });
  },
};

export const mountsToil: Procedure<Toil> = {
  kind: "mountsToil",
  run(play, toil) {
    for (const hour of hoursOf(toil)) forceMounts(play, play.creature(toil.party), hour);
  },
};
