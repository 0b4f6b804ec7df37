import { MINUTE } from "../../core/clock";
import { type Creature, condition } from "../../creature";
import type { Play, Procedure } from "../../engine/play";
import { itemsOfType } from "../../items";
import { t } from "../../text";
import { settleAccounts } from "../accounts";
import { arriveAt } from "../arrival";
import { awaitPeace } from "../company";
import { breakWheel, mendWheel } from "../party/mount-hardship";
import type { Halt, JourneyData, Segment } from "./data";
import { dcsOf, type Help, marchingUnder, marchOn, nextMarch, speedOn } from "./going";
import { clockFace, legMinutes, legStart } from "./hours";
import type { March } from "./marching";
import { blaze, draw, drive, lookOut, sneak, steer } from "./outcomes";
import { hasArrived, mapGrade, milesLeft, placeName, type Remark, record } from "./route";
import { bestAt, type Effort, TASKS } from "./tasks";
import { mountsToil, travelToil } from "./toil";
import { journeyNow, requireCurrent, type Turn } from "./turns";
import { walk } from "./walk";

/** What a leg's minutes came to. */
interface Outcome {
  minutes: number;
  fields: Partial<JourneyData> & { halt: Halt };
  remarks: Remark[];
}

const townAt = (party: Creature, segment: Segment | undefined) =>
  itemsOfType(party, "settlement").find(({ _id }) => _id === segment?.settlement);

/** Works out each speed once, and shows it among the card's arithmetic. */
function speedometer(play: Play, { stage, party, state }: March, help: Help) {
  const known = new Map<string, number>();
  return (segment: Segment, dark: boolean): number => {
    const key = `${segment.id} ${dark}`;
    if (!known.has(key)) {
      const sum = speedOn(marchOn(stage, party, state, segment, dark), help);
      play.log?.explain(null, { label: t("journey.speedIn", { place: placeName(segment) }), ...sum });
      known.set(key, sum.total);
    }
    return known.get(key) ?? 0;
  };
}

function mend(play: Play, march: March, efforts: readonly Effort[]): Outcome {
  const isMended = (bestAt(efforts, "mend")?.total ?? 0) >= dcsOf(march).mending.total;
  if (isMended) mendWheel(play, march.party);
  else play.log?.say(null, t("journey.log.unmended"), "bad");
  const remarks = [{ say: isMended ? "mended" : "unmended" }];
  return { minutes: legMinutes(march.state), fields: { halt: isMended ? "none" : "wheel" }, remarks };
}

function travel(play: Play, march: March, efforts: readonly Effort[], start: number): Outcome {
  const { party, state } = march;
  const course = steer(play, march, efforts);
  const { driven, breaks } = drive(march, efforts);
  const wrong = course.heading === "wrong";
  const { minutes, miles, stopped, ...position } = walk(state, {
    start,
    minutes: Math.ceil(legMinutes(state) / (breaks ? 2 : 1)),
    wrong,
    speed: speedometer(play, march, { cleared: blaze(march, efforts), driven, halved: course.heading !== "true" }),
    isSettled: (segment) => townAt(party, segment) !== undefined,
  });
  const left = milesLeft({ ...state, ...position });
  const told = t(wrong ? "journey.leg.away" : "journey.leg.covered", {
    left,
    time: clockFace(start + minutes * MINUTE),
  });
  play.log?.say(null, told, wrong ? "bad" : undefined, { total: miles });
  const mapped = state.mapped + Number(draw(play, march, efforts, course));
  const after = { ...state, ...position, mapped, legs: state.legs + 1 };
  const remarks: Remark[] = [{ say: course.lost ? "lost" : course.heading, miles, place: march.segment.name }];
  const tell = (say: string, place = "") => {
    remarks.push({ say, place });
    play.log?.say(null, t(`journey.log.${say}`, { place }), say === "stop" || say === "encounter" ? "warning" : "good");
  };

  const ended = position.passed > state.passed && position.along === 0;
  const town = ended ? townAt(party, state.segments[position.passed - 1]) : undefined;
  arriveAt(play, party, town?._id);
  const meets = marchingUnder(play.rules).meets(play, march, { from: state.marched, to: state.marched + minutes });
  const grade = hasArrived(after) && mapGrade(after);
  if (breaks) {
    breakWheel(play, party);
    remarks.push({ say: "wheel" });
  }
  if (stopped) tell("stop");
  if (meets) tell("encounter");
  if (town) tell("town", town.name);
  if (hasArrived(after)) tell("arrived");
  if (grade) tell(`${grade}Map`);
  for (const { actor } of stopped || meets ? efforts.filter(({ task }) => TASKS[task].dangerous) : [])
    play.log?.say(play.creature(actor), t("journey.apart"), "warning");

  const halts: [Halt, unknown][] = [
    ["stop", stopped],
    ["encounter", meets],
    ["lost", course.lost],
    ["wheel", breaks],
    ["settlement", town],
  ];
  const halt = halts.find(([, holds]) => holds)?.[0] ?? "none";
  const fields = { ...position, mapped, legs: after.legs, veer: course.veer ?? 0, halt, reached: stopped?.stop ?? "" };
  return { minutes, fields, remarks };
}

/** Armor that is put on at dawn has not been worn while the party waited for it. */
function waitForDawn(play: Play, member: Creature, waited: number): void {
  const burden = condition(member, "burdened");
  if (waited > 0 && burden?.endsAt)
    play.patch(member, "conditions", burden, { endsAt: burden.endsAt + waited }, "travelled");
}

export const travelAdvance: Procedure<Turn & Pick<JourneyData, "pace" | "hours"> & { results: Effort[] }> = {
  kind: "travelAdvance",
  gathers: true,
  run(play, { pace, hours, results: efforts, ...turn }) {
    awaitPeace(play.stage, requireCurrent(play, turn));
    const now = play.recall("now", play.stage.now);
    play.at(now, () => {
      const { party, segment, state: stored } = journeyNow(play.stage, turn.party);
      const state = { ...stored, pace, hours };
      const march = nextMarch(play.stage, party, state, segment);
      const start = legStart(state, now, segment.season);
      for (const member of march.members) waitForDawn(play, member, start - now);
      const { minutes, fields, remarks } = march.ride.broken
        ? mend(play, march, efforts)
        : travel(play, march, efforts, start);
      sneak(play, march, efforts);
      lookOut(play, march, efforts);

      const end = start + minutes * MINUTE;
      const marched = state.marched + minutes;
      const toilers = efforts.filter(({ task }) => TASKS[task].exhausting).map(({ actor }) => actor);
      const day = { day: state.day, setOut: state.setOut ?? start, marched, toiled: [...state.toiled, ...toilers] };
      record(play, party, { ...fields, ...day }, remarks);
      play.advanceClock(end - now, "travelled");
      settleAccounts(play, party, end);

      const span = { from: march.ride.broken ? marched : state.marched, to: marched };
      const toil = { party: party.id, pace: march.pace, span };
      for (const [index, { id: actor }] of march.members.entries()) {
        const overworked = toilers.includes(actor) && state.toiled.includes(actor);
        play.next(travelToil, { ...toil, actor, passed: state.passed, end, overworked }, index);
      }
      play.next(mountsToil, toil);
    });
  },
};
