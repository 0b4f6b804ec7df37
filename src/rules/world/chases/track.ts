import * as v from "valibot";
import { why } from "../../core/moves";
import type { Creature } from "../../creature";
import { defineAction, wholeNumber } from "../../engine/action";
import type { Play, Stage } from "../../engine/play";
import type { Edge } from "../../engine/record";
import type { Ruleset } from "../../ruleset";
import { type Explained, explained, type Phrase, t } from "../../text";
import { rowFor } from "../table";
import { rollAmount, rollCheck } from "../trial";
import { type Bout, beginTurn, foesOf, isFirstSide, leave, refuseIf, sayWhatIsNext, stillIn, turnFields } from "./bout";
import { meet, NIMBLE, struggle, TRACK_COMPLICATIONS } from "./complications";
import { beginBout, sideFields } from "./muster";
import { chaseComplications } from "./rules";
import { runningSpeed, SCALES } from "./runner";
import { countUp, setTally, tally } from "./tally";
import { getUp, grabRefusal, seize } from "./tussle";

/** Feet behind the Front, on foot. The last section is anything further than the one before it. */
export const SECTIONS = [0, 0, 30, 90, 150, 150] as const;
export const BEYOND = SECTIONS.length - 1;
const [MEDIUM, LONG] = [3, 4];
const GAIN_MARGIN = 5;
const TRAIL = { dc: 15, step: 2 };

export const TRACK_PACES = ["run", "act", "bonusDash", "veer", "seize"] as const;
type Pace = (typeof TRACK_PACES)[number];

export const scaleOf = (runner: Creature): number => tally(runner, "scale") || 1;

export function moveDc(runner: Creature, rules: Ruleset): Explained {
  const speed = runningSpeed(runner, rules).total;
  const divisor = 5 * scaleOf(runner);
  return explained([
    { label: t("part.base"), value: 20 },
    { label: t("chase.speedOver", { speed, divisor }), value: -Math.min(20, Math.floor(speed / divisor)) },
  ]);
}

const quarryBeside = (bout: Bout, runner: Creature) =>
  foesOf(bout, runner).find((quarry) => tally(quarry, "place") === tally(runner, "place"));

export function trackRefusal(stage: Stage, bout: Bout, runner: Creature, pace: Pace): Phrase | undefined {
  if (pace === "veer") return tally(runner, "place") === 0 ? undefined : why("notInFront");
  if (pace !== "seize") return undefined;
  const quarry = isFirstSide(runner) ? undefined : quarryBeside(bout, runner);
  return quarry ? grabRefusal(stage, runner, quarry) : why("noQuarryBeside");
}

export function putIn(play: Play, runner: Creature, section: number): void {
  setTally(play, runner, "place", Math.min(BEYOND, section));
  if (section < BEYOND) setTally(play, runner, "trailChecks", 0);
}

/** The foremost section that it has any reason to be in. For a pursuer that is the first quarry's. */
function foremostFor(bout: Bout, runner: Creature): number {
  const quarries = isFirstSide(runner) ? [] : foesOf(bout, runner);
  return quarries.length > 0 ? Math.min(...quarries.map((quarry) => tally(quarry, "place"))) : -Infinity;
}

/** Pursuers slow down with a quarry that falls back, and somebody is always in Front. */
export function closeUp(play: Play, bout: Bout): void {
  const running = stillIn(bout);
  for (const runner of running) {
    const foremost = foremostFor(bout, runner);
    if (tally(runner, "place") < foremost) putIn(play, runner, foremost);
  }
  const gap = Math.min(...running.map((runner) => tally(runner, "place")));
  if (gap === 0 || running.length === 0) return;
  for (const runner of running) putIn(play, runner, tally(runner, "place") - gap);
  play.log?.say(null, t("chase.closesUp"));
}

function keepsTheTrail(play: Play, bout: Bout, runner: Creature): boolean {
  const running = stillIn(bout);
  const edges: Edge[] = [];
  if (running.some((other) => tally(other, "place") === 0 && tally(other, "veered")))
    edges.push({ label: t("chase.veered"), sign: -1 });
  if (running.some((other) => [MEDIUM, LONG].includes(tally(other, "place"))))
    edges.push({ label: t("chase.othersAhead"), sign: 1 });
  const dc = TRAIL.dc + TRAIL.step * tally(runner, "trailChecks");
  countUp(play, runner, "trailChecks");
  return (
    rollCheck(play, runner, t("chase.trail"), [{ skill: "prc" }, { skill: "ins" }], { dc, edges, key: "trail" })
      .margin >= 0
  );
}

/** Sections gained: 1, 0 or -1. */
function moveCheck(
  play: Play,
  runner: Creature,
  pace: Pace,
  { acted, stood }: Record<"acted" | "stood", boolean>,
): number {
  if ((acted && stood) || runningSpeed(runner, play.rules).total === 0) {
    play.log?.say(runner, t("chase.cannotRun"), "bad");
    return -1;
  }
  const edges: Edge[] = [];
  if (acted || stood) edges.push({ label: t(acted ? "chase.acted" : "chase.stood"), sign: -1 });
  if (pace === "bonusDash") edges.push({ label: t("chase.pace.bonusDash.name"), sign: 1 });
  const dc = moveDc(runner, play.rules).total;
  const { margin } = rollCheck(play, runner, t("chase.moveCheck"), NIMBLE, { dc, edges, key: "move" });
  return margin < 0 ? -1 : Number(margin >= GAIN_MARGIN);
}

function advance(play: Play, bout: Bout, runner: Creature, gain: number): void {
  const from = tally(runner, "place");
  const aim = Math.max(from - gain, foremostFor(bout, runner));
  if (aim < 0) {
    for (const other of stillIn(bout)) if (other !== runner) putIn(play, other, tally(other, "place") + 1);
    play.log?.say(runner, t("chase.pullsAway"), "good");
    return;
  }
  putIn(play, runner, aim);
  const to = tally(runner, "place");
  const [key, tone] = to === from ? ["holds"] : to < from ? (["gains", "good"] as const) : (["drops", "bad"] as const);
  play.log?.say(runner, t(`chase.${key}`, { section: t(`chase.section.${to}`) }), tone);
}

function run(play: Play, bout: Bout, runner: Creature, pace: Pace): void {
  const isFarBehind = tally(runner, "place") === BEYOND && !isFirstSide(runner);
  if (isFarBehind && !keepsTheTrail(play, bout, runner)) {
    leave(play, runner, "lost");
    return;
  }
  if (play.rules.active.has(chaseComplications.id)) {
    const { obstacle } = rowFor(
      TRACK_COMPLICATIONS,
      rollAmount(play, runner, "3d6", t("chase.complication"), "complication"),
    );
    if (obstacle) meet(play, runner, obstacle);
  }
  const struggled = struggle(play, runner);
  const stood = getUp(play, runner);
  const quarry = pace === "seize" && !struggled && quarryBeside(bout, runner);
  if (quarry && seize(play, runner, quarry)) return;
  setTally(play, runner, "veered", Number(pace === "veer"));
  if (pace === "veer") play.log?.say(runner, t("chase.veers"));
  advance(
    play,
    bout,
    runner,
    moveCheck(play, runner, pace, { acted: struggled || pace === "act" || pace === "seize", stood }),
  );
}

export const beginTrack = defineAction({
  kind: "beginTrack",
  askedBy: "gm",
  icon: "panicked",
  schema: v.object({
    ...sideFields,
    section: v.optional(wholeNumber(0, BEYOND), 2),
    scale: v.optional(v.picklist(SCALES), 1),
  }),
  title: () => t("step.beginTrack"),
  run(play, order) {
    const bout = beginBout(play, "racing", order);
    for (const runner of bout.cast) {
      if (order.scale > 1) setTally(play, runner, "scale", order.scale);
      if (!isFirstSide(runner)) putIn(play, runner, order.section);
    }
    sayWhatIsNext(play, bout);
  },
});

export const runTrack = defineAction({
  kind: "runTrack",
  askedBy: "owner",
  icon: "panicked",
  schema: v.object({ ...turnFields, pace: v.optional(v.picklist(TRACK_PACES), "run") }),
  title: ({ pace }) => t("chase.title", { pace: t(`chase.pace.${pace}.name`) }),
  run(play, order) {
    const { actor, bout } = beginTurn(play, "racing", order);
    refuseIf(actor, `chase.pace.${order.pace}.name`, trackRefusal(play.stage, bout, actor, order.pace));
    run(play, bout, actor, order.pace);
    countUp(play, actor, "turns");
    closeUp(play, bout);
    sayWhatIsNext(play, bout);
  },
});
